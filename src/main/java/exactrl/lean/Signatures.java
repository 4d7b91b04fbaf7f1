package exactrl.lean;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Parameter;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.lean.Numbers.Sizes;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a claim's variables or a definition's parameters become Lean's. The field and the sizes come
 * first, since the types of the others are made of them.
 */
final class Signatures {
  private Signatures() {}

  /** The size that a parameter gives, if it gives one. */
  static Optional<String> size(Parameter parameter, Sizes sizes) {
    return dimension(parameter).map(sizes::of);
  }

  private static Optional<Type> dimension(Parameter parameter) {
    return switch (parameter.role()) {
      case STATES -> Optional.of(Type.STATE);
      case ARMS -> Optional.of(Type.ARM);
      case ACTIONS -> Optional.of(Type.ACTION);
      default -> Optional.empty();
    };
  }

  /** The kinds of index whose number it depends on. */
  private static List<Type> dimensions(List<Parameter> parameters) {
    return Stream.concat(
            Stream.of(Type.STATE), parameters.stream().flatMap(each -> dimension(each).stream()))
        .distinct()
        .toList();
  }

  /** The parameters that are no sizes. */
  static List<Parameter> values(List<Parameter> parameters) {
    return parameters.stream().filter(parameter -> dimension(parameter).isEmpty()).toList();
  }

  /** The field, the sizes and the other parameters. */
  static String binders(Numbers numbers, List<Parameter> parameters, Set<Type> inhabited) {
    return numbers.field(List.of()) + variables(numbers, parameters, inhabited);
  }

  /** The same without the field. */
  static String variables(Numbers numbers, List<Parameter> parameters, Set<Type> inhabited) {
    StringJoiner binders = new StringJoiner(" ");
    for (Type index : dimensions(parameters)) {
      String size = Sizes.VARIABLE.of(index);
      binders.add(
          "(" + size + " : Nat)" + (inhabited.contains(index) ? " [NeZero " + size + "]" : ""));
    }
    for (Parameter parameter : values(parameters)) {
      String type = numbers.type(parameter.type(), Sizes.VARIABLE);
      binders.add("(" + Syntax.userName(parameter.name()) + " : " + type + ")");
    }
    return binders.toString();
  }

  /** What is passed for the {@link #binders}, given a term for each of the {@link #values}. */
  static String arguments(
      Numbers numbers, List<Parameter> parameters, Sizes sizes, List<String> terms) {
    return (numbers == Numbers.EXACT ? "K " : "")
        + Stream.concat(dimensions(parameters).stream().map(sizes::of), terms.stream())
            .collect(Collectors.joining(" "));
  }

  /** The sizes that the values of the parameters imply. */
  static Shape shape(List<Parameter> parameters, Map<String, Value<BigRational>> values) {
    Map<Type, Integer> sizes = new EnumMap<>(Type.class);
    for (Parameter parameter : parameters) {
      Value<BigRational> value = values.get(parameter.name());
      if (value instanceof Value.Whole<BigRational> whole) {
        dimension(parameter).ifPresent(index -> sizes.put(index, whole.number()));
      } else if (value != null
          && EnumSet.of(Type.VECTOR, Type.MATRIX, Type.JOINT_STATE).contains(parameter.type())) {
        Type index = parameter.type() == Type.JOINT_STATE ? Type.ARM : Type.STATE;
        sizes.putIfAbsent(index, Values.items(value).orElseThrow().size());
      }
    }
    return new Shape(
        sizes.getOrDefault(Type.STATE, 0),
        sizes.getOrDefault(Type.ARM, 0),
        sizes.getOrDefault(Type.ACTION, 0));
  }

  /** Lean has no term for an index into nothing, not even where a condition guards it. */
  static void requireInhabited(Set<Type> indices, Shape shape) {
    for (Type index : indices) {
      if (shape.extent(index) == 0) {
        throw Refusal.of(
            "an expression that names " + index.description() + " where there is none");
      }
    }
  }
}
