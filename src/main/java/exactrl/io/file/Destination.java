package exactrl.io.file;

import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Where writing to a path ends up: the end of its symbolic links, which need not exist yet.
 *
 * @param path absolute, with no link among the folders that exist
 */
public record Destination(Path path) {
  /** Where /dev/stdout and a shell's {@code >(...)} lead, on Linux and on the BSDs. */
  private static final Pattern DESCRIPTOR = Pattern.compile("(/proc/\\d+|/dev)/fd/\\d+");

  /** As many as Linux follows. */
  private static final int MOST_LINKS = 40;

  public static Destination of(Path file) throws IOException {
    Path path = file.toAbsolutePath();
    for (int links = 0; links <= MOST_LINKS; links++) {
      Destination reached = new Destination(inRealFolder(path));
      if (reached.isDescriptor() || !Files.isSymbolicLink(reached.path)) {
        return reached;
      }
      path = reached.path.resolveSibling(Files.readSymbolicLink(reached.path));
    }
    throw new FileSystemException(file.toString(), null, "its symbolic links form a loop");
  }

  /** Whether it is a device, a pipe or an open descriptor, even one that leads to a file. */
  public boolean isStream() {
    return isDescriptor() || (Files.exists(path) && !Files.isRegularFile(path));
  }

  /** Standard output or standard error, if it is one of them. */
  public Optional<FileDescriptor> standardStream() {
    if (isDescriptor() && path.endsWith("1")) {
      return Optional.of(FileDescriptor.out);
    }
    return isDescriptor() && path.endsWith("2")
        ? Optional.of(FileDescriptor.err)
        : Optional.empty();
  }

  /** Whether both are one regular file, by whatever links. */
  boolean isSameFileAs(Path other) throws IOException {
    return Files.isRegularFile(path) && Files.isRegularFile(other) && Files.isSameFile(path, other);
  }

  private boolean isDescriptor() {
    return DESCRIPTOR.matcher(path.toString()).matches();
  }

  private static Path inRealFolder(Path path) throws IOException {
    Path folder = path.getParent();
    return folder != null && Files.isDirectory(folder)
        ? folder.toRealPath().resolve(path.getFileName())
        : path;
  }
}
