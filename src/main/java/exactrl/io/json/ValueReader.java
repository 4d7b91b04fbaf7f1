package exactrl.io.json;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.io.document.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the arguments and results of definitions, exactly. */
public final class ValueReader {
  private static final Set<String> NOT_FINITE = Set.of("inf", "-inf", "nan");

  private ValueReader() {}

  /** The members of an object as a definition's arguments; any other member is an error. */
  public static Arguments<BigRational> arguments(Definition definition, Node object) {
    object.allowOnly(definition.parameters().stream().map(Parameter::name).toList());
    return arguments(definition, object, Map.of());
  }

  /**
   * Takes from an object the arguments that are not {@code given}, and ignores its other members.
   */
  public static Arguments<BigRational> arguments(
      Definition definition, Node object, Map<String, Value<BigRational>> given) {
    Map<String, Value<BigRational>> values = new LinkedHashMap<>();
    for (Parameter parameter : definition.parameters()) {
      String name = parameter.name();
      if (given.containsKey(name)) {
        values.put(name, given.get(name));
      } else if (parameter.required() || object.find(name).isPresent()) {
        Node node = object.get(name);
        // The number of states, which a matrix shows, tells a table's header from its entries.
        Optional<Integer> states =
            definition.parameters().stream()
                .filter(other -> other.type() == Type.MATRIX && values.containsKey(other.name()))
                .map(other -> Arguments.of(EXACT, values).matrix(other.name()).rowCount())
                .findFirst();
        values.put(
            name,
            parameter.type() == Type.VECTOR && states.isPresent()
                ? new Value.Numbers<>(node.vector(states.get()))
                : value(parameter.type(), node));
      }
    }
    return Arguments.of(EXACT, values);
  }

  public static Value<BigRational> value(Type type, Node node) {
    return switch (type) {
      case SCALAR -> new Value.Scalar<>(node.number());
      case VECTOR, JOINT_VECTOR -> new Value.Numbers<>(node.vector());
      case MATRIX -> new Value.Table<>(node.matrix());
      case FLAG -> new Value.Flag<>(node.flag());
      case STATE, ARM, ACTION, COUNT -> new Value.Whole<>(node.integer());
      case JOINT_STATE -> Value.wholes(node.items().stream().map(Node::integer).toList());
      case POLICY ->
          node.kind() == Node.Kind.OBJECT ? indexPolicy(node) : new Value.Table<>(node.table());
      case HISTORY ->
          new Value.Sequence<>(node.items().stream().map(ValueReader::observation).toList());
      case WORD -> new Value.Word<>(node.text());
      case COMPOUND -> untyped(node);
    };
  }

  /**
   * A result by its own shape. "inf", "-inf" and "nan" are words; other strings must be numbers.
   */
  public static Value<BigRational> untyped(Node node) {
    return switch (node.kind()) {
      case FLAG -> new Value.Flag<>(node.flag());
      case LIST -> new Value.Sequence<>(node.items().stream().map(ValueReader::untyped).toList());
      case OBJECT -> object(node);
      case INTEGER ->
          node.text().length() < 10
              ? new Value.Whole<>(node.integer())
              : new Value.Scalar<>(node.number());
      default ->
          NOT_FINITE.contains(node.text())
              ? new Value.Word<>(node.text())
              : new Value.Scalar<>(node.number());
    };
  }

  private static Value<BigRational> object(Node node) {
    if (node.members().keySet().equals(Set.of("lo", "hi"))) {
      return new Value.Enclosure<>(node.get("lo").number(), node.get("hi").number());
    }
    Map<String, Value<BigRational>> members = new LinkedHashMap<>();
    node.members().forEach((key, member) -> members.put(key, untyped(member)));
    return new Value.Struct<>(members);
  }

  private static Value<BigRational> indexPolicy(Node node) {
    node.allowOnly(List.of("priority", "budget"));
    Map<String, Value<BigRational>> members = new LinkedHashMap<>();
    members.put("priority", value(Type.VECTOR, node.get("priority")));
    members.put("budget", value(Type.COUNT, node.get("budget")));
    return new Value.Struct<>(members);
  }

  private static Value<BigRational> observation(Node node) {
    List<Node> parts = node.items();
    if (parts.size() != 4) {
      throw node.error("has " + parts.size() + " entries, expected [state, action, reward, next]");
    }
    return new Value.Sequence<>(
        List.of(
            value(Type.STATE, parts.get(0)),
            value(Type.COUNT, parts.get(1)),
            value(Type.SCALAR, parts.get(2)),
            value(Type.STATE, parts.get(3))));
  }
}
