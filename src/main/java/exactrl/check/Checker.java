package exactrl.check;

import exactrl.Names;
import exactrl.catalog.Catalog;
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

/** Re-verifies vectors, claims, counterexamples and certificates. */
public final class Checker {
  private static final List<String> KINDS =
      List.of("definitions", "vectors", "claims", "counterexample", "certificate");
  private static final Set<String> MODELS = Set.of("bandit", "mdp");

  /** The outcomes of one file. */
  public record FileOutcomes(String file, String kind, List<Outcome> outcomes) {}

  private Checker() {}

  /** Checks the files that come with exactrl. */
  public static List<FileOutcomes> checkBuiltIn() {
    return check(
        List.of(BuiltIn.path("specs"), BuiltIn.path("counterexamples")), Catalog.standard());
  }

  /**
   * Checks files, and the JSON and YAML files below folders; in a folder, models are passed over.
   */
  public static List<FileOutcomes> check(List<Path> paths, Catalog catalog) {
    return check(paths, catalog, Optional.empty());
  }

  /** The same. With a model, each file must be a certificate, and fails if it is about another. */
  public static List<FileOutcomes> check(
      List<Path> paths, Catalog catalog, Optional<ModelMatch> model) {
    List<FileOutcomes> results = new ArrayList<>();
    for (Path path : paths) {
      boolean folder = Files.isDirectory(path);
      for (Path file : folder ? BuiltIn.documentsUnder(path) : List.of(path)) {
        Node document = Documents.read(file);
        String kind = document.get("kind").text();
        if (!folder || !MODELS.contains(kind)) {
          results.add(new FileOutcomes(file.toString(), kind, check(document, catalog, model)));
        }
      }
    }
    return List.copyOf(results);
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
      case "ugap" -> UgapCertificateCheck.check(document, model);
      default ->
          throw subject.error(Names.unknown("subject", subject.text(), List.of("mdp", "ugap")));
    };
  }
}
