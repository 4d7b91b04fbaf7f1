package exactrl.report;

import exactrl.InvalidInputException;
import exactrl.claim.Result;
import exactrl.claim.Result.Necessity;
import exactrl.claim.Witness;
import exactrl.claim.language.Statement;
import exactrl.io.ClaimsFile;
import exactrl.io.Json;
import exactrl.io.OutputFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Every witness in some results as a file of its own, and an index of them. */
public final class CounterexampleFiles {
  private static final String INDEX = "README.md";
  private static final String MARK = "Written by 'exactrl falsify --save', which replaces it.";
  private static final int LONGEST_NAME = 100;

  private final Map<String, String> files = new LinkedHashMap<>();
  private final List<String> falseClaims = new ArrayList<>();
  private final List<String> neededHypotheses = new ArrayList<>();

  private CounterexampleFiles() {}

  /** The files' texts by name. They depend on the results alone. */
  public static Map<String, String> of(List<Result> results) {
    CounterexampleFiles all = new CounterexampleFiles();
    results.forEach(all::add);
    all.files.put(
        INDEX,
        "<!-- "
            + MARK
            + " -->\n# Counterexamples to claims\n\n"
            + "Each file holds a claim and the values that refute it; `exactrl check` replays them.\n"
            + table("False claims", "Why", all.falseClaims)
            + table("Hypotheses that are needed", "The claim fails without", all.neededHypotheses));
    return Collections.unmodifiableMap(all.files);
  }

  /** Makes these the folder's generated files. It neither replaces nor deletes any other file. */
  public static void write(List<Result> results, Path folder) {
    Map<String, String> files = of(results);
    try {
      Files.createDirectories(folder);
      List<Path> present;
      try (Stream<Path> listing = Files.list(folder)) {
        present = listing.sorted().toList();
      }
      List<Path> stale = new ArrayList<>();
      for (Path file : present) {
        boolean wanted = files.containsKey(file.getFileName().toString());
        boolean generated = isGenerated(file);
        if (wanted && !generated) {
          throw new InvalidInputException(
              file.toString(), "was not written by falsify; save into another folder");
        } else if (generated && !wanted) {
          stale.add(file);
        }
      }
      files.forEach((name, text) -> OutputFiles.write(folder.resolve(name), text));
      for (Path file : stale) {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new InvalidInputException(folder.toString(), "cannot be used as a folder to write in");
    }
  }

  private static boolean isGenerated(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (var in = Files.newInputStream(file)) {
      return new String(in.readNBytes(MARK.length() + 8), StandardCharsets.UTF_8).contains(MARK);
    }
  }

  private void add(Result result) {
    String name = ClaimText.oneLine(result.claim().name());
    String about = ClaimText.oneLine(result.claim().about());
    if (result.witness().isPresent()) {
      String file = store(name, "the claim " + name, about, result);
      falseClaims.add(row(file, result, markdown(about)));
    }
    for (int i = 0; i < result.necessity().size(); i++) {
      Necessity necessity = result.necessity().get(i);
      if (necessity.without().witness().isPresent()) {
        String hypothesis = ClaimText.oneLine(necessity.hypothesis());
        String file =
            store(
                name + "-without-" + (i + 1),
                "the claim " + name + " without its hypothesis " + hypothesis,
                about.isEmpty() ? "" : "With that hypothesis: " + about,
                necessity.without());
        neededHypotheses.add(row(file, necessity.without(), "`" + hypothesis + "`"));
      }
    }
  }

  private String store(String name, String refutes, String about, Result result) {
    String stem = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-", "");
    stem = stem.isEmpty() ? "claim" : stem.substring(0, Math.min(stem.length(), LONGEST_NAME));
    String file = stem + ".yaml";
    for (int copy = 2; files.containsKey(file); copy++) {
      file = stem + "-" + copy + ".yaml";
    }
    files.put(file, document(name, refutes, about, result));
    return file;
  }

  private static String document(String name, String refutes, String about, Result result) {
    Statement statement = result.claim().statement();
    Witness witness = result.witness().orElseThrow();
    List<String> lines = new ArrayList<>();
    lines.add("# " + MARK);
    lines.add("kind: counterexample");
    lines.add("version: " + ClaimsFile.VERSION);
    lines.add("name: " + quoted(name));
    lines.add("refutes: " + quoted(refutes));
    lines.add("claim:");
    if (result.claim().inDoubles()) {
      lines.add("  field: double");
    }
    List<String> variables = new ArrayList<>();
    statement.variables().forEach((key, sort) -> variables.add(key + ": " + sort.keyword()));
    lines.add("  forall: {" + String.join(", ", variables) + "}");
    if (!statement.abbreviations().isEmpty()) {
      lines.add("  let:");
      statement
          .abbreviations()
          .forEach((key, text) -> lines.add("    " + key + ": " + quoted(text)));
    }
    if (!statement.hypotheses().isEmpty()) {
      lines.add("  assume:");
      statement.hypotheses().forEach(text -> lines.add("    - " + quoted(text)));
    }
    lines.add("  show: " + quoted(statement.conclusion()));
    lines.add("size: " + witness.size());
    lines.add(witness.values().isEmpty() ? "witness: {}" : "witness:");
    witness
        .values()
        .forEach((key, v) -> lines.add("  " + key + ": " + Json.line(v).replace(",", ", ")));
    lines.add("why:");
    Stream.of(Stream.of(about), ClaimText.steps(witness).stream(), Stream.of(ending(result)))
        .flatMap(part -> part)
        .filter(line -> !line.isEmpty())
        .forEach(line -> lines.add("  - " + quoted(line)));
    return String.join("\n", lines) + "\n";
  }

  private static String ending(Result result) {
    return "So the conclusion fails " + ClaimText.extent(result) + ".";
  }

  private static String quoted(String text) {
    return Json.line(ClaimText.oneLine(text));
  }

  private static String row(String file, Result result, String remark) {
    return "| [" + file + "](" + file + ") | " + result.size() + " | " + remark + " |\n";
  }

  private static String table(String title, String remark, List<String> rows) {
    return rows.isEmpty()
        ? ""
        : "\n## "
            + title
            + "\n\n| File | States | "
            + remark
            + " |\n|---|---|---|\n"
            + String.join("", rows);
  }

  private static String markdown(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>|&]", "\\\\$0");
  }
}
