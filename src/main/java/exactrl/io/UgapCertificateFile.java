package exactrl.io;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Names;
import exactrl.certificate.Convergence;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.certificate.UgapCertificate.Evidence;
import exactrl.certificate.UgapCertificate.Linear;
import exactrl.certificate.UgapCertificate.Lyapunov;
import exactrl.certificate.UgapCertificate.PeriodicOrbit;
import exactrl.certificate.UgapCertificate.Proof;
import exactrl.certificate.UgapCertificate.Trapping;
import exactrl.certificate.UgapCertificate.Tree;
import exactrl.certificate.UgapCertificate.TwoFixedPoints;
import exactrl.certificate.UgapCertificate.UnstableFixedPoint;
import exactrl.field.Vector;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.io.file.InputLimits;
import exactrl.io.json.Json;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Files of the kind {@code certificate} with the subject {@code ugap}. */
public final class UgapCertificateFile {
  private static final int VERSION = 1;
  private static final List<String> COMMON =
      List.of("version", "subject", "verdict", "method", "model");
  private static final List<String> BOUND = List.of("fixedPoint", "C", "rho", "epsilon", "steps");
  private static final List<String> METHODS =
      List.of(
          "contraction",
          "trapping",
          "lyapunov",
          "linear",
          "two-fixed-points",
          "cycle",
          "unstable-fixed-point");

  private UgapCertificateFile() {}

  public static UgapCertificate read(Path file) {
    return read(Documents.read(file));
  }

  /** Refuses a format that this release cannot judge. */
  public static void requireVersion(Node document) {
    Documents.requireVersion(document, VERSION);
  }

  /** Reads the form alone: whether the evidence holds is the checker's question. */
  public static UgapCertificate read(Node document) {
    requireVersion(document);
    Evidence evidence = evidence(document);
    List<String> fields = new ArrayList<>(COMMON);
    fields.addAll(evidence instanceof Proof ? BOUND : List.of("points"));
    fields.addAll(squeeze(evidence).members().keySet());
    fields.addAll(tables(evidence).keySet());
    Documents.require(document, "certificate", fields.toArray(String[]::new));
    return new UgapCertificate(BanditFile.read(document.get("model"), Optional.empty()), evidence);
  }

  private static Evidence evidence(Node document) {
    Node method = document.get("method");
    return switch (method.text()) {
      case "contraction" -> new Contraction(convergence(document), UgapTrees.leaves(document));
      case "lyapunov" ->
          new Lyapunov(
              convergence(document), UgapTrees.potentials(document), UgapTrees.leaves(document));
      case "trapping" -> UgapTraps.proof(convergence(document), document);
      case "linear" -> new Linear(convergence(document));
      case "two-fixed-points" -> new TwoFixedPoints(point(document, 0, 2), point(document, 1, 2));
      case "cycle" ->
          new PeriodicOrbit(document.get("points").items().stream().map(Node::vector).toList());
      case "unstable-fixed-point" -> new UnstableFixedPoint(point(document, 0, 1));
      default -> throw method.error(Names.unknown("method", method.text(), METHODS));
    };
  }

  private static Vector<BigRational> point(Node document, int index, int count) {
    return UgapTrees.itemsOf(document.get("points"), count).get(index).vector();
  }

  private static Convergence convergence(Node document) {
    return new Convergence(
        document.get("fixedPoint").vector(),
        document.get("C").number(),
        document.get("rho").number(),
        document.get("epsilon").number(),
        UgapTrees.whole(document.get("steps")));
  }

  /** Whether the file that was written for a certificate is small enough for {@link #read}. */
  public static boolean isWithinLimits(Path file, UgapCertificate certificate) {
    long values =
        certificate.evidence() instanceof Tree tree
            ? tree.leaves().stream().mapToLong(UgapTrees::values).sum()
            : certificate.evidence() instanceof Trapping trapping
                ? trapping.traps().stream().mapToLong(UgapTraps::values).sum()
                : 0;
    long states = certificate.model().states();
    return values + 2 * (states + 4) * (states + 4) <= InputLimits.VALUES
        && file.toFile().length() <= InputLimits.FILE_BYTES;
  }

  /** Writes JSON, with one leaf or trap to a line. */
  public static void write(Path file, UgapCertificate certificate) {
    OutputFiles.write(file, out -> write(out, certificate));
  }

  private static void write(Writer out, UgapCertificate certificate) throws IOException {
    Evidence evidence = certificate.evidence();
    JsonObject head =
        new JsonObject()
            .put("kind", "certificate")
            .put("version", VERSION)
            .put("subject", "ugap")
            .put("verdict", certificate.proves() ? "proved" : "refuted")
            .put("method", method(evidence))
            .put("model", BanditFile.toJson(certificate.model()));
    if (evidence instanceof Proof proof) {
      head.put("fixedPoint", proof.convergence().fixedPoint()).putAll(toJson(proof.convergence()));
    } else {
      head.put("points", points(evidence));
    }
    head.putAll(squeeze(evidence));
    String separator = "{\n  ";
    for (Map.Entry<String, @Nullable Object> field : head.members().entrySet()) {
      out.write(separator + Json.line(field.getKey()) + ": " + Json.line(field.getValue()));
      separator = ",\n  ";
    }
    for (Map.Entry<String, Stream<JsonObject>> table : tables(evidence).entrySet()) {
      out.write(",\n  " + Json.line(table.getKey()) + ": [");
      separator = "\n    ";
      for (Iterator<JsonObject> rows = table.getValue().iterator(); rows.hasNext(); ) {
        out.write(separator + Json.line(rows.next()));
        separator = ",\n    ";
      }
      out.write("\n  ]");
    }
    out.write("\n}\n");
  }

  /** What a proof by trapping says of its last box. */
  private static JsonObject squeeze(Evidence evidence) {
    return evidence instanceof Trapping trapping
        ? new JsonObject().put("period", trapping.period()).put("weights", trapping.weights())
        : new JsonObject();
  }

  /** The long lists of a proof, made as they are read. */
  private static Map<String, Stream<JsonObject>> tables(Evidence evidence) {
    Map<String, Stream<JsonObject>> tables = new LinkedHashMap<>();
    if (evidence instanceof Lyapunov lyapunov) {
      tables.put("potentials", lyapunov.potentials().stream().map(UgapTrees::toJson));
    }
    if (evidence instanceof Tree tree) {
      tables.put("leaves", tree.leaves().stream().map(UgapTrees::toJson));
    }
    if (evidence instanceof Trapping trapping) {
      tables.put("traps", trapping.traps().stream().map(UgapTraps::toJson));
    }
    return tables;
  }

  /** The name of a kind of evidence in files and results. */
  public static String method(Evidence evidence) {
    if (evidence instanceof Trapping) {
      return "trapping";
    }
    if (evidence instanceof Proof) {
      return evidence instanceof Contraction
          ? "contraction"
          : evidence instanceof Lyapunov ? "lyapunov" : "linear";
    }
    if (evidence instanceof TwoFixedPoints) {
      return "two-fixed-points";
    }
    return evidence instanceof PeriodicOrbit ? "cycle" : "unstable-fixed-point";
  }

  /** The constants of a bound, and its steps to ε. */
  public static JsonObject toJson(Convergence bound) {
    return new JsonObject()
        .put("C", bound.c())
        .put("rho", bound.rho())
        .put("epsilon", bound.epsilon())
        .put("steps", bound.steps());
  }

  private static List<Vector<BigRational>> points(Evidence refutation) {
    if (refutation instanceof TwoFixedPoints two) {
      return List.of(two.first(), two.second());
    }
    return refutation instanceof PeriodicOrbit orbit
        ? orbit.points()
        : List.of(((UnstableFixedPoint) refutation).point());
  }
}
