package exactrl.lean;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Names;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Example;
import exactrl.check.Checker;
import exactrl.check.Checker.FileOutcomes;
import exactrl.check.MdpCertificateFile;
import exactrl.io.BuiltIn;
import exactrl.io.ClaimsFile;
import exactrl.io.DefinitionsFile;
import exactrl.io.Documents;
import exactrl.io.UgapCertificateFile;
import exactrl.io.VectorsFile;
import exactrl.io.document.Node;
import exactrl.io.json.ValueReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks stored results, and translates them. It writes no file. */
public final class LeanExport {
  /** In a folder these are passed over, as they state nothing. */
  private static final Set<String> WITHOUT_RESULTS = Set.of("bandit", "mdp", "definitions");

  private static final int MAX_NAME_LENGTH = 80;

  /**
   * A file, or one case of it, that is not exported.
   *
   * @param item empty for a whole file
   */
  public record Refused(String file, String item, String reason) {
    @Override
    public String toString() {
      return file + (item.isEmpty() ? "" : ", " + item) + ": " + reason;
    }
  }

  private final Catalog catalog;
  private final List<LeanFile> files = new ArrayList<>();
  private final List<Refused> refused = new ArrayList<>();
  private final List<FileOutcomes> failures = new ArrayList<>();
  private final Set<String> names = new HashSet<>();

  private LeanExport(Catalog catalog) {
    this.catalog = catalog;
  }

  /** Translates files, and the JSON and YAML files below folders. */
  public static LeanExport of(List<Path> paths, Catalog catalog) {
    LeanExport export = new LeanExport(catalog);
    for (Path path : paths) {
      boolean folder = Files.isDirectory(path);
      for (Path file : folder ? BuiltIn.documentsUnder(path) : List.of(path)) {
        Node document = Documents.read(file);
        if (!folder || !WITHOUT_RESULTS.contains(document.get("kind").text())) {
          export.add(file, document);
        }
      }
    }
    return export;
  }

  /** The files that do not pass {@code check}. Nothing of them is translated. */
  public List<FileOutcomes> failures() {
    return List.copyOf(failures);
  }

  public List<Refused> refused() {
    return List.copyOf(refused);
  }

  /** Whether there is no theorem. */
  public boolean isEmpty() {
    return files.isEmpty();
  }

  List<LeanFile> files() {
    return List.copyOf(files);
  }

  private void add(Path path, Node document) {
    LeanFile file = new LeanFile(moduleName(path), path.toString());
    boolean whole = attempt(file, "", () -> translate(document, file));
    if (whole && !file.theorems().isEmpty()) {
      files.add(file);
    }
  }

  private void translate(Node document, LeanFile file) {
    requireExportable(document);
    FileOutcomes checked = Checker.outcomes(file.source(), document, catalog, Optional.empty());
    String kind = checked.kind();
    if (!checked.passed()) {
      failures.add(checked);
    } else if (kind.equals("vectors")) {
      vectors(document, file);
    } else if (kind.equals("counterexample") && document.find("facts").isPresent()) {
      facts(document, file);
    } else if (kind.equals("counterexample")) {
      ClaimTheorems.write(ClaimsFile.counterexample(document, catalog), catalog, file);
    } else if (document.get("subject").text().equals("mdp")) {
      GainTheorems.write(MdpCertificateFile.read(document), file);
    } else {
      AttractorTheorems.write(UgapCertificateFile.read(document), file);
    }
  }

  /** Refuses, before any long check, what we have no theorem for. */
  private static void requireExportable(Node document) {
    String kind = document.get("kind").text();
    if (kind.equals("claims")) {
      throw new Refusal(
          "a file of claims cannot be exported, but the witnesses of 'falsify --save' can");
    } else if (kind.equals("bandit") || kind.equals("mdp")) {
      throw new Refusal("a model states nothing; export the result of 'analyze --certificate'");
    } else if (!Set.of("vectors", "counterexample", "certificate").contains(kind)) {
      throw Refusal.of("a file of the kind " + Names.quote(kind));
    } else if (document.find("model").flatMap(model -> model.find("classes")).isPresent()) {
      throw Refusal.of("a bandit with 'classes' of arms");
    } else if (document.find("episodes").isPresent()) {
      // Their result is the total reward, of which the theorems on the gain say nothing.
      throw Refusal.of("an MDP whose 'episodes' stop");
    }
    Optional<String> subject = document.find("subject").map(Node::text);
    if (subject.isPresent() && !Set.of("ugap", "mdp").contains(subject.get())) {
      throw Refusal.of("a certificate with the subject " + Names.quote(subject.get()));
    }
    Optional<String> method = document.find("method").map(Node::text);
    if (method.isPresent() && !AttractorTheorems.METHODS.contains(method.get())) {
      throw new Refusal(
          "the method "
              + Names.quote(method.get())
              + " cannot be exported; those that can are "
              + String.join(", ", AttractorTheorems.METHODS));
    }
  }

  private void vectors(Node document, LeanFile file) {
    CallTheorems calls = new CallTheorems(file, Numbers.EXACT);
    for (Example example : VectorsFile.read(document, catalog)) {
      String title = "case " + example.id();
      attempt(
          file,
          title,
          () -> calls.write(title, example.definition(), example.arguments(), example.expected()));
    }
  }

  private void facts(Node document, LeanFile file) {
    Catalog known = DefinitionsFile.within(document, catalog);
    CallTheorems exact = new CallTheorems(file, Numbers.EXACT);
    CallTheorems rounded = new CallTheorems(file, Numbers.DOUBLE);
    int number = 0;
    for (Node fact : document.get("facts").items()) {
      Definition definition = VectorsFile.definition(fact, known);
      Arguments<BigRational> arguments = ValueReader.arguments(definition, fact.get("args"));
      number++;
      for (String field : List.of("exact", "double")) {
        String title = "fact " + number + " " + field;
        CallTheorems calls = field.equals("exact") ? exact : rounded;
        fact.find(field)
            .map(ValueReader::untyped)
            .ifPresent(
                value ->
                    attempt(file, title, () -> calls.write(title, definition, arguments, value)));
      }
    }
  }

  /** Whether a translation went through. If not, its refusal is noted. */
  private boolean attempt(LeanFile file, String item, Runnable translation) {
    try {
      translation.run();
      return true;
    } catch (Refusal refusal) {
      refused.add(new Refused(file.source(), item, String.valueOf(refusal.getMessage())));
      return false;
    }
  }

  /** The file's name in CamelCase, numbered if another differs from it in case at most. */
  private String moduleName(Path path) {
    String stem =
        Syntax.words(String.valueOf(path.getFileName()).replaceFirst("\\.[^.]*$", "")).stream()
            .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
            .collect(Collectors.joining())
            .replaceFirst("^(?![A-Z])", "File");
    stem = stem.substring(0, Math.min(stem.length(), MAX_NAME_LENGTH));
    String name = stem;
    for (int copy = 2; !names.add(name.toLowerCase(Locale.ROOT)); copy++) {
      name = stem + "_" + copy;
    }
    return name;
  }
}
