package exactrl.io.file;

import exactrl.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Keeps the outputs of one run off its inputs, off each other, and off files that exactrl did not
 * write. Inputs and outputs may be declared in any order; the second of a clashing pair is refused.
 */
public final class OutputGuard {
  private static final Path NULL_DEVICE = Path.of("/dev/null");
  private static final List<Path> STANDARD_STREAMS =
      List.of(Path.of("/dev/stdout"), Path.of("/dev/stderr"));

  private record Output(String option, Path file, Destination destination) {
    InvalidInputException refusal(String reason) {
      return new InvalidInputException(option, file + " " + reason);
    }
  }

  private final Set<Path> inputs = new LinkedHashSet<>();
  private final List<Output> outputs = new ArrayList<>();

  /** Declares a file that the run reads. */
  public void protect(Path input) {
    if (inputs.add(input)) {
      try {
        for (Output output : outputs) {
          requireApart(output, input);
        }
      } catch (IOException e) {
        throw FileErrors.failure(input.toString(), e);
      }
    }
  }

  /** Declares a file that the run may write, as {@code option} asks. It touches nothing. */
  public void reserve(String option, Path file, OutputKind kind) {
    try {
      Output output = new Output(option, file, Destination.of(file));
      for (Path input : inputs) {
        requireApart(output, input);
      }
      for (Output earlier : outputs) {
        requireApart(output, earlier);
      }
      requireWritable(output, kind);
      outputs.add(output);
    } catch (IOException e) {
      throw FileErrors.failure(option + ": " + file, e);
    }
  }

  /** Declares a file in a folder that the run makes if it is missing. */
  public void reserveIn(String option, Path folder, String name, OutputKind kind) {
    Path existing = folder.toAbsolutePath();
    while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS) && existing.getParent() != null) {
      // Past a missing folder, ".." leads back to files that cannot be inspected by this path.
      if (existing.endsWith("..")) {
        throw new InvalidInputException(option, existing.getParent() + " is not a folder");
      }
      existing = existing.getParent();
    }
    if (Files.isDirectory(folder)) {
      reserve(option, folder.resolve(name), kind);
    } else if (!Files.isDirectory(existing)) {
      throw new InvalidInputException(option, existing + " is not a folder");
    } else if (!Files.isWritable(existing)) {
      throw new InvalidInputException(option, existing + " is write-protected");
    }
  }

  private static void requireApart(Output output, Path input) throws IOException {
    if (output.destination.isSameFileAs(input)) {
      String alias = input.equals(output.file) ? "" : " (" + input + ")";
      throw output.refusal("is an input of this command" + alias + "; choose another path");
    }
  }

  private static void requireApart(Output output, Output earlier) throws IOException {
    Destination here = output.destination;
    // Two streams that lead to one file, as after 2>&1, only follow each other.
    boolean bothStreams = here.isStream() && earlier.destination.isStream();
    boolean shared =
        here.equals(earlier.destination)
            || (!bothStreams && here.isSameFileAs(earlier.destination.path()));
    if (shared && !here.path().equals(NULL_DEVICE)) {
      throw output.refusal("is also written by " + earlier.option + "; give each its own path");
    }
  }

  private static void requireWritable(Output output, OutputKind kind) throws IOException {
    Path path = output.destination.path();
    Path folder = path.getParent();
    if (Files.isDirectory(path) || folder == null || !Files.isDirectory(folder)) {
      throw output.refusal("must name a file in a folder that exists");
    }
    if (output.destination.isStream()) {
      return;
    }
    for (Path stream : STANDARD_STREAMS) {
      if (output.destination.isSameFileAs(stream)) {
        throw output.refusal("also receives " + stream + "; give each its own path");
      }
    }
    if (Files.exists(path) && !kind.mayReplace(path)) {
      throw output.refusal(
          "exists and is not " + kind.noun() + " from exactrl; remove it, or choose another path");
    }
    if (!Files.isWritable(folder) || (Files.exists(path) && !Files.isWritable(path))) {
      throw output.refusal("is write-protected, or its folder is");
    }
  }
}
