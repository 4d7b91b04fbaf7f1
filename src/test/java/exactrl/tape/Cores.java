package exactrl.tape;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Inputs;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Value;
import exactrl.field.Doubles;
import exactrl.fpcore.FpCore;
import java.util.List;
import java.util.Map;

/** Cores to record, and the values of their nodes. */
public final class Cores {
  private Cores() {}

  public static Definition definition(String arguments, String pre, String body) {
    String text = "(FPCore (%s) :pre (and %s) %s)".formatted(arguments, pre, body);
    return ((FpCore.Supported) FpCore.parse("core", text).get(0)).definition();
  }

  public static Space space(Definition definition, Inputs inputs) {
    Arguments<BigRational> like = Arguments.of(EXACT, Map.of());
    for (Parameter parameter : definition.parameters()) {
      like = like.with(parameter.name(), new Value.Scalar<>(EXACT.zero()));
    }
    return Space.of(definition.domain().tests(), like, inputs).orElseThrow();
  }

  public static List<TapeNode> inputs(Graph graph) {
    return graph.inputs();
  }

  /** For rational operations only. */
  public static BigRational real(TapeNode node, List<BigRational> point) {
    if (node.operation.isLeaf()) {
      return node.isConstant() ? node.constant.exact() : point.get(node.id);
    }
    return node.operation.in(EXACT, real(node.a, point), real(node.b, point));
  }

  public static double rounded(TapeNode node, List<BigRational> point) {
    if (node.operation.isLeaf()) {
      return node.isConstant() ? node.constant.rounded() : Doubles.nearest(point.get(node.id));
    }
    return node.operation.in(DOUBLE, rounded(node.a, point), rounded(node.b, point));
  }
}
