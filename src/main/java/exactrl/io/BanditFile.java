package exactrl.io;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Hint;
import exactrl.InvalidInputException;
import exactrl.Labels;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.meanfield.Bandit;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Files of the kind {@code bandit}. */
public final class BanditFile {
  /** The fields beside kind, name and source. */
  public static final List<String> FIELDS =
      List.of("P0", "P1", "alpha", "R0", "R1", "priority", "mass", "classes");

  /** The fields that describe one kind of arm. */
  static final List<String> ARRAYS = List.of("P0", "P1", "R0", "R1", "priority");

  private BanditFile() {}

  public static Bandit read(Path file) {
    return read(Documents.read(file), Optional.empty());
  }

  /** The bandit as typed. A given {@code alpha} takes the place of the document's. */
  public static Bandit read(Node document, Optional<BigRational> alpha) {
    Documents.require(document, "bandit", FIELDS.toArray(String[]::new));
    return fromFields(document, alpha);
  }

  /** The bandit in a document whose other fields the caller has checked. */
  static Bandit fromFields(Node document, Optional<BigRational> alpha) {
    BigRational budget =
        alpha
            .or(() -> document.find("alpha").map(Node::number))
            .orElseThrow(
                () ->
                    new InvalidInputException(
                        document.place(), "the budget is missing", Hint.GIVE_ALPHA));
    boolean hasClasses = document.find("classes").isPresent();
    Bandit arms = hasClasses ? ClassesField.read(document, budget) : arm(document, budget);
    Vector<BigRational> mass =
        document.find("mass").map(node -> node.vector(arms.states())).orElse(arms.mass());
    // The mass may be the first array to name the states.
    Labels labels = hasClasses ? arms.labels() : labels(document, arms.states());
    document.reading().label(labels);
    String name = document.find("name").map(Node::text).orElse("bandit");
    return document.locate(() -> arms.withMass(mass).withLabels(labels).withName(name));
  }

  /** The {@link #ARRAYS} of a plain bandit or of one class. */
  static Bandit arm(Node node, BigRational alpha) {
    Matrix<BigRational> p0 = node.get("P0").matrix();
    Matrix<BigRational> p1 = node.get("P1").matrix();
    int states = p0.rowCount();
    Optional<Bandit.Rewards> rewards =
        node.find("R0")
            .or(() -> node.find("R1"))
            .map(
                either ->
                    new Bandit.Rewards(
                        node.get("R0").vector(states), node.get("R1").vector(states)));
    Optional<Vector<BigRational>> priority =
        node.find("priority").map(given -> given.vector(states));
    return node.locate(
        () ->
            new Bandit(
                "bandit",
                p0,
                p1,
                alpha,
                rewards,
                priority,
                Bandit.uniformMass(states),
                labels(node, states)));
  }

  private static Labels labels(Node node, int states) {
    return Labels.ofStates(node.reading().states(states).names());
  }

  /** The document that {@link #read} turns back into this bandit. */
  public static JsonObject toJson(Bandit bandit) {
    JsonObject json = new JsonObject().put("kind", "bandit").put("name", bandit.name());
    return (bandit.classes().isSingle()
            ? json.putAll(arrays(bandit))
            : json.put("classes", ClassesField.toJson(bandit)))
        .put("alpha", bandit.alpha())
        .put("mass", bandit.mass());
  }

  static JsonObject arrays(Bandit bandit) {
    return new JsonObject()
        .put("P0", bandit.p0())
        .put("P1", bandit.p1())
        .putIfPresent("R0", bandit.rewards().map(Bandit.Rewards::r0))
        .putIfPresent("R1", bandit.rewards().map(Bandit.Rewards::r1))
        .putIfPresent("priority", bandit.priority());
  }
}
