package exactrl.check;

import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.Stage;
import exactrl.Work;
import exactrl.catalog.Catalog;
import exactrl.field.UndecidedException;
import exactrl.io.BuiltIn;
import exactrl.io.DefinitionsFile;
import exactrl.io.Documents;
import exactrl.io.document.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Re-verifies vectors, claims, counterexamples and certificates. */
public final class Checker {
  private static final List<String> KINDS =
      List.of("definitions", "vectors", "claims", "counterexample", "certificate");
  private static final Set<String> MODELS = Set.of("bandit", "mdp");

  /**
   * The outcomes of one file.
   *
   * @param kind empty if the file was not read
   * @param finished false if the time ran out; the outcomes are then those that were certain
   * @param error why the file could not be checked; its only outcome is then a failure
   */
  public record FileOutcomes(
      String file,
      String kind,
      List<Outcome> outcomes,
      boolean finished,
      Optional<InvalidInputException> error) {
    FileOutcomes(String file, String kind, List<Outcome> outcomes, boolean finished) {
      this(file, kind, outcomes, finished, Optional.empty());
    }

    static FileOutcomes unchecked(Path file, InvalidInputException error) {
      Outcome failure = Outcome.failed("could not be checked", error.getMessage());
      return new FileOutcomes(file.toString(), "", List.of(failure), true, Optional.of(error));
    }

    public boolean passed() {
      return outcomes.stream().allMatch(Outcome::passed);
    }
  }

  private Checker() {}

  /** Checks the files that come with exactrl. */
  public static List<FileOutcomes> checkBuiltIn() {
    return check(
        List.of(BuiltIn.path("specs"), BuiltIn.path("counterexamples")), Catalog.standard());
  }

  /**
   * Checks files, and the JSON and YAML files below folders; in a folder, models are passed over. A
   * file that cannot be read fails with its error, and the others are still checked.
   */
  public static List<FileOutcomes> check(List<Path> paths, Catalog catalog) {
    return check(paths, catalog, Optional.empty());
  }

  /** The same. With a model, each file must be a certificate, and fails if it is about another. */
  public static List<FileOutcomes> check(
      List<Path> paths, Catalog catalog, Optional<ModelMatch> model) {
    List<Path> files =
        paths.stream()
            .flatMap(
                path ->
                    Files.isDirectory(path)
                        ? BuiltIn.documentsUnder(path).stream()
                        : Stream.of(path))
            .toList();
    Set<Path> named = Set.copyOf(paths);
    List<FileOutcomes> results = new ArrayList<>();
    try (Stage progress = Work.stage("check", files.size())) {
      for (Path file : files) {
        FileOutcomes result =
            Work.ifInTime(() -> checkFile(file, named.contains(file), catalog, model))
                .orElse(new FileOutcomes(file.toString(), "", List.of(), false));
        if (!MODELS.contains(result.kind())) {
          results.add(result);
        }
        progress.accept(1);
      }
    }
    return List.copyOf(results);
  }

  private static FileOutcomes checkFile(
      Path file, boolean named, Catalog catalog, Optional<ModelMatch> model) {
    try {
      Node document = Documents.read(file);
      String kind = document.get("kind").text();
      return named || !MODELS.contains(kind)
          ? outcomes(file.toString(), document, catalog, model)
          : new FileOutcomes(file.toString(), kind, List.of(), true);
    } catch (InvalidInputException e) {
      return FileOutcomes.unchecked(file, e);
    } catch (UndecidedException e) {
      return FileOutcomes.unchecked(
          file, new InvalidInputException(file.toString(), e.getMessage()));
    }
  }

  /** Checks a document, which the result calls {@code name}. */
  public static FileOutcomes outcomes(
      String name, Node document, Catalog catalog, Optional<ModelMatch> model) {
    String kind = document.get("kind").text();
    List<Outcome> outcomes = check(document, catalog, model);
    // Other kinds are checked whole or not at all.
    boolean cutShort = kind.equals("claims") && Work.mustStop();
    return new FileOutcomes(name, kind, outcomes, !cutShort);
  }

  public static List<Outcome> check(Node document, Catalog catalog) {
    return check(document, catalog, Optional.empty());
  }

  private static List<Outcome> check(Node document, Catalog catalog, Optional<ModelMatch> model) {
    Node kind = document.get("kind");
    if (model.isPresent() && !kind.text().equals("certificate")) {
      throw kind.error("only a certificate can be held against a model");
    }
    return switch (kind.text()) {
      case "definitions" -> definitions(document, catalog);
      case "vectors" -> VectorsCheck.check(document, catalog);
      case "claims" -> ClaimsCheck.claims(document, catalog);
      case "counterexample" ->
          document.find("facts").isPresent()
              ? FactsCheck.check(document, catalog)
              : ClaimsCheck.counterexample(document, catalog);
      case "certificate" -> certificate(document, model);
      default ->
          throw kind.error(
              MODELS.contains(kind.text())
                  ? "a model states nothing to check; use 'analyze' or 'audit'"
                  : Names.unknown("kind", kind.text(), KINDS));
    };
  }

  /** Reading them checks their types, and that their domains are not empty. */
  private static List<Outcome> definitions(Node document, Catalog catalog) {
    return DefinitionsFile.read(document, catalog).stream()
        .map(definition -> new Outcome(definition.name(), true, "is well formed"))
        .toList();
  }

  private static List<Outcome> certificate(Node document, Optional<ModelMatch> model) {
    Node subject = document.get("subject");
    return switch (subject.text()) {
      case "mdp" -> MdpCertificateCheck.check(document, model);
      case MdpCertificateFile.DISCOUNTED -> MdpCertificateCheck.checkDiscounted(document, model);
      case "ugap" -> UgapCertificateCheck.check(document, model);
      default ->
          throw subject.error(
              Names.unknown(
                  "subject",
                  subject.text(),
                  List.of("mdp", MdpCertificateFile.DISCOUNTED, "ugap")));
    };
  }
}
