package exactrl.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import exactrl.io.LineServer;
import exactrl.io.file.FileErrors;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Answer definitions and commands on stdin and stdout, for any language.",
    footer = {
      "%nExample:",
      "  echo '{\"id\":1,\"definition\":\"l1Norm\",\"args\":{\"vector\":[\"-1/3\"]}}' \\",
      "    | exactrl serve"
    })
final class ServeCommand implements Callable<Integer> {
  @Option(
      names = "--field",
      paramLabel = "exact|double",
      description = "The arithmetic (default: exact).")
  FieldChoice field = FieldChoice.EXACT;

  @Mixin Define define = new Define();

  @Override
  public Integer call() {
    try {
      // Not System.out, which hides that the client has gone.
      new LineServer(define.catalog(), field.field(), new CommandRequests(define.catalog()))
          .serve(
              new BufferedReader(new InputStreamReader(System.in, UTF_8)),
              new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8));
    } catch (IOException e) {
      throw FileErrors.failure("the client's pipe", e);
    }
    return Main.OK;
  }
}
