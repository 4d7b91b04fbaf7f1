package exactrl.io;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Names;
import exactrl.certificate.Convergence;
import exactrl.certificate.Leaf;
import exactrl.certificate.Leaf.Side;
import exactrl.certificate.Leaf.Weight;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.certificate.UgapCertificate.Evidence;
import exactrl.certificate.UgapCertificate.Linear;
import exactrl.certificate.UgapCertificate.PeriodicOrbit;
import exactrl.certificate.UgapCertificate.Proof;
import exactrl.certificate.UgapCertificate.TwoFixedPoints;
import exactrl.certificate.UgapCertificate.UnstableFixedPoint;
import exactrl.certificate.Word;
import exactrl.field.Vector;
import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.nio.file.Path;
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
      List.of("contraction", "linear", "two-fixed-points", "cycle", "unstable-fixed-point");

  private UgapCertificateFile() {}

  public static UgapCertificate read(Path file) {
    return read(Documents.read(file));
  }

  /** Reads the form alone: whether the evidence holds is the checker's question. */
  public static UgapCertificate read(Node document) {
    Node version = document.get("version");
    if (version.integer() != VERSION) {
      throw version.error("this exactrl reads version " + VERSION + ", not " + version.text());
    }
    Evidence evidence = evidence(document);
    Stream<String> own =
        evidence instanceof Proof
            ? Stream.concat(
                BOUND.stream(), Stream.of("leaves").filter(key -> evidence instanceof Contraction))
            : Stream.of("points");
    Documents.require(
        document, "certificate", Stream.concat(COMMON.stream(), own).toArray(String[]::new));
    return new UgapCertificate(BanditFile.read(document.get("model"), Optional.empty()), evidence);
  }

  private static Evidence evidence(Node document) {
    Node method = document.get("method");
    return switch (method.text()) {
      case "contraction" ->
          new Contraction(
              convergence(document),
              document.get("leaves").items().stream().map(UgapCertificateFile::leaf).toList());
      case "linear" -> new Linear(convergence(document));
      case "two-fixed-points" -> new TwoFixedPoints(point(document, 0, 2), point(document, 1, 2));
      case "cycle" ->
          new PeriodicOrbit(document.get("points").items().stream().map(Node::vector).toList());
      case "unstable-fixed-point" -> new UnstableFixedPoint(point(document, 0, 1));
      default -> throw method.error(Names.unknown("method", method.text(), METHODS));
    };
  }

  private static Vector<BigRational> point(Node document, int index, int count) {
    return itemsOf(document.get("points"), count).get(index).vector();
  }

  private static List<Node> itemsOf(Node list, int count) {
    if (list.items().size() != count) {
      throw list.error("expected " + count + " entries, found " + list.items().size());
    }
    return list.items();
  }

  private static Convergence convergence(Node document) {
    return new Convergence(
        document.get("fixedPoint").vector(),
        document.get("C").number(),
        document.get("rho").number(),
        document.get("epsilon").number(),
        whole(document.get("steps")));
  }

  private static Leaf leaf(Node node) {
    Node word = node.get("after");
    String letters = word.text();
    Word after = word.locate(() -> Word.parse(letters));
    if (node.find("contracts").isPresent()) {
      node.allowOnly(List.of("after", "contracts"));
      return new Leaf.Contracts(after, node.get("contracts").integer());
    }
    node.allowOnly(List.of("after", "never", "weights"));
    return new Leaf.Impossible(
        after,
        node.get("never").items().stream().map(Node::integer).toList(),
        node.get("weights").items().stream().map(UgapCertificateFile::weight).toList());
  }

  private static Weight weight(Node node) {
    List<Node> parts = itemsOf(node, 3);
    Node name = parts.get(1);
    Side side =
        switch (name.text()) {
          case "reaches" -> Side.REACHES;
          case "ends" -> Side.ENDS;
          default ->
              throw name.error(Names.unknown("condition", name.text(), List.of("reaches", "ends")));
        };
    return new Weight(parts.get(0).integer(), side, whole(parts.get(2)));
  }

  private static BigInteger whole(Node node) {
    BigRational number = node.number();
    if (!number.getDenominatorBigInteger().equals(BigInteger.ONE)) {
      throw node.error("expected a whole number, found " + Names.quote(node.text()));
    }
    return number.getNumeratorBigInteger();
  }

  /** Writes JSON, with one leaf to a line. */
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
    String separator = "{\n  ";
    for (Map.Entry<String, @Nullable Object> field : head.members().entrySet()) {
      out.write(separator + Json.line(field.getKey()) + ": " + Json.line(field.getValue()));
      separator = ",\n  ";
    }
    if (evidence instanceof Contraction tree) {
      out.write(",\n  \"leaves\": [");
      separator = "\n    ";
      for (Leaf leaf : tree.leaves()) {
        out.write(separator + Json.line(toJson(leaf)));
        separator = ",\n    ";
      }
      out.write("\n  ]");
    }
    out.write("\n}\n");
  }

  /** The name of a kind of evidence in files and results. */
  public static String method(Evidence evidence) {
    if (evidence instanceof Proof) {
      return evidence instanceof Contraction ? "contraction" : "linear";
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

  private static JsonObject toJson(Leaf leaf) {
    JsonObject json = new JsonObject().put("after", leaf.after().toString());
    if (leaf instanceof Leaf.Impossible impossible) {
      return json.put("never", impossible.next())
          .put(
              "weights",
              impossible.weights().stream()
                  .map(it -> List.<Object>of(it.step(), it.side(), it.value().toString()))
                  .toList());
    }
    return json.put("contracts", ((Leaf.Contracts) leaf).next());
  }
}
