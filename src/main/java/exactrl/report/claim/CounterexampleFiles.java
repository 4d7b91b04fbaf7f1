package exactrl.report.claim;

import exactrl.claim.Claim;
import exactrl.claim.Result;
import exactrl.claim.Result.Necessity;
import exactrl.claim.Witness;
import exactrl.claim.language.Statement;
import exactrl.io.ClaimsFile;
import exactrl.io.DefinitionsFile;
import exactrl.io.OutputFiles;
import exactrl.io.file.FileErrors;
import exactrl.io.file.OutputGuard;
import exactrl.io.file.OutputKind;
import exactrl.io.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Every witness in some results as a file of its own, and an index of them. A witness stays true
 * whatever a later run finds, so only a new witness of the same claim makes it obsolete.
 */
public final class CounterexampleFiles {
  private static final String INDEX = "README.md";
  private static final String MARK = "Written by 'exactrl falsify --save', which replaces it.";
  private static final String FALSE_CLAIMS = "False claims";
  private static final String NEEDED_HYPOTHESES = "Hypotheses that are needed";
  private static final Pattern ROW = Pattern.compile("\\| \\[([a-z0-9-]+\\.yaml)]");
  private static final int LONGEST_NAME = 100;

  /** Whether a name may be given to a document. */
  private final BiPredicate<String, String> isAvailable;

  private final Map<String, String> files = new LinkedHashMap<>();

  // The rows of the index's two tables, by the names of their files.
  private final Map<String, String> falseClaims = new LinkedHashMap<>();
  private final Map<String, String> neededHypotheses = new LinkedHashMap<>();

  private CounterexampleFiles(BiPredicate<String, String> isAvailable) {
    this.isAvailable = isAvailable;
  }

  /** The files' texts by name, as in a new folder. They depend on the results alone. */
  public static Map<String, String> of(List<Result> results) {
    return new CounterexampleFiles((name, document) -> true).filesOf(results);
  }

  /** Declares the files that saving these claims may write, before they are settled. */
  public static void reserve(OutputGuard guard, String option, Path folder, List<Claim> claims) {
    guard.reserveIn(option, folder, INDEX, OutputKind.WITNESS_INDEX);
    claims.stream()
        .map(claim -> stem(ClaimText.oneLine(claim.name())) + ".yaml")
        .distinct()
        .forEach(name -> guard.reserveIn(option, folder, name, OutputKind.WITNESS));
  }

  /**
   * Adds the witnesses to a folder and its index. Each replaces an earlier one of the same name and
   * statement; where any other file has its name, it is numbered. Nothing is deleted.
   */
  public static void write(List<Result> results, Path folder) {
    new OutputGuard().reserveIn("folder", folder, INDEX, OutputKind.WITNESS_INDEX);
    CounterexampleFiles all =
        new CounterexampleFiles((name, document) -> mayReplace(folder.resolve(name), document));
    try {
      Files.createDirectories(folder);
      all.keepIndex(folder);
    } catch (IOException e) {
      throw FileErrors.failure(folder.toString(), e);
    }
    all.filesOf(results).forEach((name, text) -> OutputFiles.write(folder.resolve(name), text));
  }

  private static boolean mayReplace(Path file, String document) {
    try {
      return !Files.exists(file, LinkOption.NOFOLLOW_LINKS)
          || (Files.isRegularFile(file)
              && (Files.size(file) == 0
                  || claimOf(Files.readString(file)).equals(claimOf(document))));
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** What a document says before its witness: the mark, the name and the statement. */
  private static List<String> claimOf(String document) {
    return document.lines().takeWhile(line -> !line.startsWith("size: ")).toList();
  }

  /** Takes over the rows of the folder's index whose files are still there. */
  private void keepIndex(Path folder) throws IOException {
    Path index = folder.resolve(INDEX);
    Map<String, String> table = falseClaims;
    for (String line : Files.isRegularFile(index) ? Files.readAllLines(index) : List.<String>of()) {
      Matcher row = ROW.matcher(line);
      if (line.equals("## " + NEEDED_HYPOTHESES)) {
        table = neededHypotheses;
      } else if (row.lookingAt() && Files.exists(folder.resolve(row.group(1)))) {
        table.put(row.group(1), line + "\n");
      }
    }
  }

  private Map<String, String> filesOf(List<Result> results) {
    results.forEach(this::add);
    files.put(
        INDEX,
        "<!-- "
            + MARK
            + " -->\n# Counterexamples to claims\n\n"
            + "Each file holds a claim and the values that refute it; `exactrl check` replays them.\n"
            + table(FALSE_CLAIMS, "Why", falseClaims.values())
            + table(NEEDED_HYPOTHESES, "The claim fails without", neededHypotheses.values()));
    return Collections.unmodifiableMap(files);
  }

  private void add(Result result) {
    String name = ClaimText.oneLine(result.claim().name());
    String about = ClaimText.oneLine(result.claim().about());
    if (result.witness().filter(Witness::replayed).isPresent()) {
      String file = store(name, "the claim " + name, about, result);
      falseClaims.put(file, row(file, result, markdown(about)));
    }
    for (int i = 0; i < result.necessity().size(); i++) {
      Necessity necessity = result.necessity().get(i);
      if (necessity.without().witness().filter(Witness::replayed).isPresent()) {
        String hypothesis = ClaimText.oneLine(necessity.hypothesis());
        String file =
            store(
                name + "-without-" + (i + 1),
                "the claim " + name + " without its hypothesis " + hypothesis,
                about.isEmpty() ? "" : "With that hypothesis: " + about,
                necessity.without());
        neededHypotheses.put(file, row(file, necessity.without(), "`" + hypothesis + "`"));
      }
    }
  }

  private String store(String name, String refutes, String about, Result result) {
    String document = document(name, refutes, about, result);
    String file = stem(name) + ".yaml";
    for (int copy = 2; files.containsKey(file) || !isAvailable.test(file, document); copy++) {
      file = stem(name) + "-" + copy + ".yaml";
    }
    files.put(file, document);
    return file;
  }

  private static String stem(String name) {
    String stem = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-", "");
    return stem.isEmpty() ? "claim" : stem.substring(0, Math.min(stem.length(), LONGEST_NAME));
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
    if (!result.claim().definitions().isEmpty()) {
      lines.add("definitions:");
      DefinitionsFile.toJson(result.claim().definitions())
          .forEach(one -> lines.add("  - " + Json.line(one)));
    }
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

  private static String table(String title, String remark, Collection<String> rows) {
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
