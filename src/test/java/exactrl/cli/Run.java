package exactrl.cli;

import exactrl.io.document.Node;
import exactrl.io.json.JsonReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;

/** One run of the command line inside the test's own JVM. */
public record Run(int status, String out, String err) {
  public static Run of(String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = Main.run(new PrintWriter(out), new PrintWriter(err), args);
    return new Run(status, out.toString(), err.toString());
  }

  /** Runs the words of a command, in which "@name" is a file of the folder. */
  static Run in(Path folder, String command) {
    return of(
        Arrays.stream(command.split(" ", -1))
            .map(word -> word.replace("@", folder + "/"))
            .toArray(String[]::new));
  }

  /** The document that {@code --json} printed. */
  public Node json() {
    return JsonReader.parseLine("stdout", 1, out);
  }
}
