package exactrl.cases;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Domain;
import exactrl.catalog.Parameter;
import exactrl.catalog.Role;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Doubles;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.meanfield.Distributions;
import exactrl.meanfield.Policy;
import java.util.List;
import java.util.Optional;

/**
 * Which cases are wanted.
 *
 * @param proper only proper models: at least one state and one arm, masses and joint vectors that
 *     are distributions, stochastic rows, distinct priorities, no negative reward, and a budget
 *     that the arms can use
 * @param dyadic only numbers that are exactly doubles
 */
public record Profile(boolean proper, boolean dyadic) {
  /** Any rationals, as the definitions allow. */
  public static final Profile ANY = new Profile(false, false);

  public static final Profile PROPER = new Profile(true, false);

  /** Proper models, unless the definition says itself where it is defined. */
  public static Profile usualFor(Definition definition) {
    return definition.domain().requirements().isEmpty() ? PROPER : ANY;
  }

  public Profile inDoubles() {
    return new Profile(proper, true);
  }

  /** Under a dyadic profile the nearest doubles, which is empty if one overflows. */
  public Optional<Arguments<BigRational>> rounded(Arguments<BigRational> exact) {
    try {
      return Optional.of(dyadic ? Arguments.in(DOUBLE, exact).map(EXACT, Values::exactly) : exact);
    } catch (ArithmeticException tooLarge) {
      return Optional.empty();
    }
  }

  /** Whether well-formed arguments keep to this profile. */
  public boolean admits(List<Parameter> parameters, Arguments<BigRational> arguments) {
    if (dyadic && !CaseNumbers.reals(arguments).stream().allMatch(Profile::isDouble)) {
      return false;
    }
    return !proper
        || parameters.stream()
            .filter(parameter -> arguments.has(parameter.name()))
            .allMatch(parameter -> isProper(parameter, parameters, arguments));
  }

  /** The part of this profile that is about shares and distributions, as requirements. */
  public List<Domain.Requirement> requirements(List<Parameter> parameters) {
    return parameters.stream()
        .filter(parameter -> proper)
        .flatMap(
            p ->
                shares(p)
                    .map(text -> new Domain.Requirement(text.formatted(p.name()), new HasShares(p)))
                    .stream())
        .toList();
  }

  private static Optional<String> shares(Parameter parameter) {
    if (parameter.role() == Role.BUDGET) {
      return Optional.of("0 <= %s <= 1");
    } else if (parameter.role() == Role.MASS || parameter.type() == Type.JOINT_VECTOR) {
      return Optional.of("IsDist(%s)");
    }
    return Optional.of("stochastic(%s)")
        .filter(text -> parameter.type() == Type.MATRIX || parameter.type() == Type.POLICY);
  }

  private record HasShares(Parameter parameter) implements Definition.Body {
    @Override
    public <T> Value<T> apply(Arguments<T> a) {
      return new Value.Flag<>(!a.has(parameter.name()) || hasShares(parameter, a));
    }
  }

  private static <T> boolean hasShares(Parameter parameter, Arguments<T> a) {
    String name = parameter.name();
    return switch (parameter.type()) {
      case SCALAR -> parameter.role() != Role.BUDGET || isShare(a.field(), a.scalar(name));
      case VECTOR -> parameter.role() != Role.MASS || Distributions.isDist(a.vector(name));
      case JOINT_VECTOR -> Distributions.isDist(a.vector(name));
      case MATRIX -> isStochastic(a.matrix(name));
      case POLICY -> a.policy(name) instanceof Policy.Index || isStochastic(a.matrix(name));
      default -> true;
    };
  }

  private static boolean isProper(
      Parameter parameter, List<Parameter> parameters, Arguments<BigRational> a) {
    if (!hasShares(parameter, a)) {
      return false;
    }
    String name = parameter.name();
    Role role = parameter.role();
    return switch (parameter.type()) {
      case VECTOR ->
          a.vector(name).size() > 0 && (role != Role.PRIORITY || isDistinct(a.vector(name)));
      case JOINT_STATE -> !a.jointState(name).isEmpty();
      case POLICY ->
          !(a.policy(name) instanceof Policy.Index<BigRational> index)
              || (isDistinct(index.priority()) && index.budget() <= Shape.of(parameters, a).arms());
      case COUNT -> !role.isDimension() || !a.get(name).equals(new Value.Whole<>(0));
      case HISTORY -> a.history(name).stream().allMatch(seen -> seen.reward().signum() >= 0);
      default -> true;
    };
  }

  private static boolean isDouble(BigRational number) {
    double nearest = Doubles.nearest(number);
    return Double.isFinite(nearest) && EXACT.equal(Doubles.exactly(nearest), number);
  }

  private static <T> boolean isShare(Field<T> field, T number) {
    return field.lessOrEqual(field.zero(), number) && field.lessOrEqual(number, field.one());
  }

  private static boolean isDistinct(Vector<BigRational> vector) {
    return vector.toList().stream().distinct().count() == vector.size();
  }

  private static <T> boolean isStochastic(Matrix<T> matrix) {
    return matrix.rowCount() > 0 && matrix.rows().stream().allMatch(Distributions::isDist);
  }
}
