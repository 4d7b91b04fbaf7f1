package exactrl.io;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Names;
import exactrl.certificate.Leaf;
import exactrl.certificate.Leaf.Side;
import exactrl.certificate.Leaf.Weight;
import exactrl.certificate.UgapCertificate.Potential;
import exactrl.certificate.Word;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import java.math.BigInteger;
import java.util.List;

/** The leaves and potentials in a certificate file. */
final class UgapTrees {
  private UgapTrees() {}

  static List<Leaf> leaves(Node document) {
    return document.get("leaves").items().stream().map(UgapTrees::leaf).toList();
  }

  static List<Potential> potentials(Node document) {
    return document.get("potentials").items().stream()
        .map(node -> node.allowOnly(List.of("word", "inside", "form")))
        .map(
            node ->
                new Potential(
                    word(node.get("word")), node.get("inside").vector(), node.get("form").matrix()))
        .toList();
  }

  private static Word word(Node node) {
    String letters = node.text();
    return node.locate(() -> Word.parse(letters));
  }

  private static Leaf leaf(Node node) {
    Word after = word(node.get("after"));
    if (node.find("descends").isPresent()) {
      node.allowOnly(List.of("after", "descends", "multipliers"));
      return new Leaf.Descends(
          after, node.get("descends").integer(), node.get("multipliers").matrix());
    }
    if (node.find("contracts").isPresent()) {
      node.allowOnly(List.of("after", "contracts"));
      return new Leaf.Contracts(after, node.get("contracts").integer());
    }
    node.allowOnly(List.of("after", "never", "weights"));
    return new Leaf.Impossible(
        after,
        node.get("never").items().stream().map(Node::integer).toList(),
        node.get("weights").items().stream().map(UgapTrees::weight).toList());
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

  static BigInteger whole(Node node) {
    BigRational number = node.number();
    if (!number.getDenominatorBigInteger().equals(BigInteger.ONE)) {
      throw node.error("expected a whole number, found " + Names.quote(node.text()));
    }
    return number.getNumeratorBigInteger();
  }

  static List<Node> itemsOf(Node list, int count) {
    if (list.items().size() != count) {
      throw list.error("expected " + count + " entries, found " + list.items().size());
    }
    return list.items();
  }

  static JsonObject toJson(Leaf leaf) {
    JsonObject json = new JsonObject().put("after", leaf.after().toString());
    if (leaf instanceof Leaf.Impossible impossible) {
      return json.put("never", impossible.next())
          .put(
              "weights",
              impossible.weights().stream()
                  .map(it -> List.<Object>of(it.step(), it.side(), it.value().toString()))
                  .toList());
    }
    if (leaf instanceof Leaf.Descends descent) {
      return json.put("descends", descent.next()).put("multipliers", descent.multipliers());
    }
    return json.put("contracts", ((Leaf.Contracts) leaf).next());
  }

  /** How many lists, objects and single values {@link #toJson(Leaf)} makes. */
  static long values(Leaf leaf) {
    if (leaf instanceof Leaf.Impossible impossible) {
      return 4 + impossible.next().size() + 4L * impossible.weights().size();
    }
    if (leaf instanceof Leaf.Descends descent) {
      long size = descent.multipliers().rowCount();
      return 4 + size * (size + 1);
    }
    return 3;
  }

  static JsonObject toJson(Potential potential) {
    return new JsonObject()
        .put("word", potential.word().toString())
        .put("inside", potential.inside())
        .put("form", potential.form());
  }
}
