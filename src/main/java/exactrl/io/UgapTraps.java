package exactrl.io;

import exactrl.Names;
import exactrl.certificate.Convergence;
import exactrl.certificate.Trap;
import exactrl.certificate.UgapCertificate.Trapping;
import exactrl.certificate.trap.MassBox;
import exactrl.field.Doubles;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import java.util.Arrays;
import java.util.List;

/** The traps in a certificate file. Bounds and weights stand for the nearest doubles. */
public final class UgapTraps {
  private UgapTraps() {}

  static Trapping proof(Convergence convergence, Node document) {
    return new Trapping(
        convergence,
        document.get("traps").items().stream().map(UgapTraps::trap).toList(),
        document.get("period").integer(),
        listOf(Doubles.nearest(document.get("weights").vector())));
  }

  private static Trap trap(Node node) {
    int step = node.get("step").integer();
    double[] low = Doubles.nearest(node.get("low").vector());
    UgapTrees.itemsOf(node.get("high"), low.length);
    MassBox box = new MassBox(low, Doubles.nearest(node.get("high").vector()));
    Node by = node.get("by");
    return switch (by.text()) {
      case "pullback" -> {
        node.allowOnly(List.of("step", "by", "memory", "pivot", "low", "high"));
        yield new Trap.PulledBack(
            step, box, node.get("memory").integer(), node.get("pivot").integer());
      }
      case "sandwich" -> {
        node.allowOnly(List.of("step", "by", "low", "high"));
        yield new Trap.Sandwiched(step, box);
      }
      default ->
          throw by.error(Names.unknown("argument", by.text(), List.of("pullback", "sandwich")));
    };
  }

  static JsonObject toJson(Trap trap) {
    JsonObject json = new JsonObject().put("step", trap.step());
    if (trap instanceof Trap.PulledBack back) {
      json.put("by", "pullback").put("memory", back.memory()).put("pivot", back.pivot());
    } else {
      json.put("by", "sandwich");
    }
    return json.putAll(toJson(trap.box()));
  }

  public static JsonObject toJson(MassBox box) {
    return new JsonObject().put("low", listOf(box.low())).put("high", listOf(box.high()));
  }

  /** At most how many lists, objects and single values {@link #toJson(Trap)} makes. */
  static long values(Trap trap) {
    return 7 + 2L * trap.box().size();
  }

  private static List<Double> listOf(double[] numbers) {
    return Arrays.stream(numbers).boxed().toList();
  }
}
