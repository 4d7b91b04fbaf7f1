package exactrl.lean;

import exactrl.InvalidInputException;
import exactrl.io.BuiltIn;
import exactrl.io.OutputFiles;
import exactrl.io.file.FileErrors;
import exactrl.io.file.OutputGuard;
import exactrl.io.file.OutputKind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files of a Lake project: the library, and a module for each exported file. */
public final class LeanProject {
  private static final String MARK = " Written by 'exactrl export', which replaces it.\n";
  private static final String TOOLCHAIN = "lean-toolchain";

  /** Texts by their paths within the project. */
  private final Map<String, String> texts = new TreeMap<>();

  public LeanProject(LeanExport export) {
    Path library = BuiltIn.path("lean");
    try (Stream<Path> files = Files.walk(library)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        put(library.relativize(file).toString().replace('\\', '/'), Files.readString(file));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    StringBuilder imports = new StringBuilder();
    for (LeanFile file : export.files()) {
      put(file.path(), file.text());
      imports.append("import ").append(file.module()).append('\n');
    }
    put("Results.lean", imports.toString());
  }

  /** Marks a file as ours, where its format has comments. */
  private void put(String path, String text) {
    texts.put(
        path, path.equals(TOOLCHAIN) ? text : (path.endsWith(".toml") ? "#" : "--") + MARK + text);
  }

  /** Declares each file, so that none is written unless all may be. */
  public void reserve(OutputGuard guard, String option, Path folder) {
    for (String path : texts.keySet()) {
      Path file = folder.resolve(path);
      guard.reserveIn(
          option,
          Objects.requireNonNull(file.getParent()),
          String.valueOf(file.getFileName()),
          path.equals(TOOLCHAIN) ? OutputKind.LEAN_TOOLCHAIN : OutputKind.LEAN);
    }
    // Lake would build this one in place of ours.
    Path other = folder.resolve("lakefile.lean");
    if (Files.exists(other)) {
      throw new InvalidInputException(
          option, folder + " holds another Lake project; choose another path");
    }
  }

  /** Writes the files. Nothing is deleted; Lake builds only what Results.lean imports. */
  public void write(Path folder) {
    texts.forEach(
        (path, text) -> {
          Path file = folder.resolve(path);
          try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
          } catch (IOException e) {
            throw FileErrors.failure(file.toString(), e);
          }
          OutputFiles.write(file, text);
        });
  }
}
