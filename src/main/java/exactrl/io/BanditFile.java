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
      List.of("P0", "P1", "alpha", "R0", "R1", "priority", "mass");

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
    Matrix<BigRational> p0 = document.get("P0").matrix();
    Matrix<BigRational> p1 = document.get("P1").matrix();
    BigRational budget =
        alpha
            .or(() -> document.find("alpha").map(Node::number))
            .orElseThrow(
                () ->
                    new InvalidInputException(
                        document.place(), "the budget is missing", Hint.GIVE_ALPHA));
    int states = p0.rowCount();
    Optional<Bandit.Rewards> rewards =
        document
            .find("R0")
            .or(() -> document.find("R1"))
            .map(
                either ->
                    new Bandit.Rewards(
                        document.get("R0").vector(states), document.get("R1").vector(states)));
    Optional<Vector<BigRational>> priority =
        document.find("priority").map(node -> node.vector(states));
    Optional<Vector<BigRational>> mass = document.find("mass").map(node -> node.vector(states));
    Labels labels = Labels.ofStates(document.reading().states(states).names());
    document.reading().label(labels);
    String name = document.find("name").map(Node::text).orElse("bandit");
    return document.locate(
        () ->
            new Bandit(
                name,
                p0,
                p1,
                budget,
                rewards,
                priority,
                mass.orElseGet(() -> Bandit.uniformMass(states)),
                labels));
  }

  /** The document that {@link #read} turns back into this bandit. */
  public static JsonObject toJson(Bandit bandit) {
    return new JsonObject()
        .put("kind", "bandit")
        .put("name", bandit.name())
        .put("P0", bandit.p0())
        .put("P1", bandit.p1())
        .put("alpha", bandit.alpha())
        .putIfPresent("R0", bandit.rewards().map(Bandit.Rewards::r0))
        .putIfPresent("R1", bandit.rewards().map(Bandit.Rewards::r1))
        .putIfPresent("priority", bandit.priority())
        .put("mass", bandit.mass());
  }
}
