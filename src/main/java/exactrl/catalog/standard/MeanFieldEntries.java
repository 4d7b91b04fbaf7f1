package exactrl.catalog.standard;

import static exactrl.catalog.Parameter.optional;
import static exactrl.catalog.Parameter.required;

import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Judge;
import exactrl.catalog.Parameter;
import exactrl.catalog.Role;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.catalog.judges.CancellationNote;
import exactrl.catalog.judges.LongRunJudge;
import exactrl.catalog.judges.StabilityJudge;
import exactrl.meanfield.Distributions;
import exactrl.meanfield.MeanField;
import exactrl.meanfield.Rmab;
import java.util.List;

/** The catalogue's entries for the 13 mean-field definitions. */
final class MeanFieldEntries {
  private static final Parameter P0 = required("P0", Type.MATRIX);
  private static final Parameter P1 = required("P1", Type.MATRIX);
  private static final Parameter PRIORITY = required("priority", Type.VECTOR).as(Role.PRIORITY);
  private static final Parameter ALPHA = required("alpha", Type.SCALAR).as(Role.BUDGET);
  private static final Parameter MASS = required("mass", Type.VECTOR).as(Role.MASS);
  private static final Parameter STATE = required("state", Type.STATE);
  private static final Parameter POLICY = required("policy", Type.POLICY);
  private static final Parameter FROM = required("from", Type.JOINT_STATE);
  private static final Parameter VECTOR = required("vector", Type.VECTOR);
  private static final Judge CANCELLATION = new CancellationNote();

  private MeanFieldEntries() {}

  static List<Definition> all() {
    return List.of(
        Definition.of(
                "higherPriorityMass",
                Type.SCALAR,
                MeanFieldEntries::higherPriorityMass,
                PRIORITY,
                MASS,
                STATE)
            .judgedBy(CANCELLATION),
        Definition.of(
                "activateFraction",
                Type.SCALAR,
                MeanFieldEntries::activateFraction,
                PRIORITY,
                ALPHA,
                MASS,
                STATE)
            .judgedBy(CANCELLATION),
        Definition.of(
                "meanFieldMap",
                Type.VECTOR,
                MeanFieldEntries::map,
                P0,
                P1,
                PRIORITY,
                ALPHA,
                MASS,
                optional("steps", Type.COUNT).as(Role.STEPS))
            .enclosedBy(OrbitEnclosure::of)
            .judgedBy(LongRunJudge::ofOrbit),
        Definition.of(
                "IsPriorityRegion",
                Type.FLAG,
                MeanFieldEntries::isRegion,
                PRIORITY,
                ALPHA,
                MASS,
                STATE)
            .judgedBy(CANCELLATION)
            .explainedBy(Reasons::region),
        Definition.of(
                "meanFieldActivationProb",
                Type.SCALAR,
                MeanFieldEntries::activationProb,
                PRIORITY,
                ALPHA,
                MASS,
                STATE)
            .judgedBy(CANCELLATION),
        Definition.of(
                "meanFieldLocalPolicy",
                Type.SCALAR,
                MeanFieldEntries::localPolicy,
                PRIORITY,
                ALPHA,
                MASS,
                STATE,
                required("active", Type.FLAG))
            .judgedBy(CANCELLATION),
        Definition.of(
            "rmabStep",
            Type.SCALAR,
            MeanFieldEntries::step,
            P0,
            P1,
            POLICY,
            FROM,
            required("to", Type.JOINT_STATE)),
        Definition.of(
                "rmabLaw",
                Type.JOINT_VECTOR,
                MeanFieldEntries::law,
                P0,
                P1,
                POLICY,
                FROM,
                required("steps", Type.COUNT).as(Role.STEPS))
            .judgedBy(LongRunJudge::ofLaw),
        Definition.of("l1Norm", Type.SCALAR, MeanFieldEntries::l1Norm, VECTOR),
        Definition.of("IsDist", Type.FLAG, MeanFieldEntries::isDist, VECTOR)
            .explainedBy(Reasons::distribution)
            .withFragileEquality("rounding decides whether the sum is 1", true),
        Definition.of(
                "IsExchangeableDist",
                Type.FLAG,
                MeanFieldEntries::isExchangeable,
                required("arms", Type.COUNT).as(Role.ARMS),
                required("states", Type.COUNT).as(Role.STATES),
                required("vector", Type.JOINT_VECTOR))
            .explainedBy(Reasons::exchangeability),
        Definition.of(
                "IsNonDegenerateMeanField",
                Type.FLAG,
                MeanFieldEntries::isNonDegenerate,
                PRIORITY,
                ALPHA,
                MASS)
            .judgedBy(CANCELLATION)
            .explainedBy(Reasons::degeneracy),
        Definition.of(
                "IsStableOnTangent",
                Type.FLAG,
                MeanFieldEntries::isStable,
                required("K", Type.MATRIX))
            .explainedBy(Reasons::stability)
            .drawnBy(KnownRadius::draw)
            .judgedBy(new StabilityJudge())
            .withFragileEquality(
                "rounding decides whether the row sums are equal, and so which eigenvalues count",
                false));
  }

  private static <T> Value<T> higherPriorityMass(Arguments<T> a) {
    return new Value.Scalar<>(
        MeanField.higherPriorityMass(a.vector("priority"), a.vector("mass"), a.whole("state")));
  }

  private static <T> Value<T> activateFraction(Arguments<T> a) {
    return new Value.Scalar<>(
        MeanField.activateFraction(
            a.vector("priority"), a.scalar("alpha"), a.vector("mass"), a.whole("state")));
  }

  private static <T> Value<T> map(Arguments<T> a) {
    int steps = a.has("steps") ? a.whole("steps") : 1;
    return new Value.Numbers<>(
        MeanField.meanFieldMap(
            a.matrix("P0"),
            a.matrix("P1"),
            a.vector("priority"),
            a.scalar("alpha"),
            a.vector("mass"),
            steps));
  }

  private static <T> Value<T> isRegion(Arguments<T> a) {
    return new Value.Flag<>(
        MeanField.isPriorityRegion(
            a.vector("priority"), a.scalar("alpha"), a.vector("mass"), a.whole("state")));
  }

  private static <T> Value<T> activationProb(Arguments<T> a) {
    return new Value.Scalar<>(
        MeanField.meanFieldActivationProb(
            a.vector("priority"), a.scalar("alpha"), a.vector("mass"), a.whole("state")));
  }

  private static <T> Value<T> localPolicy(Arguments<T> a) {
    return new Value.Scalar<>(
        MeanField.meanFieldLocalPolicy(
            a.vector("priority"),
            a.scalar("alpha"),
            a.vector("mass"),
            a.whole("state"),
            a.flag("active")));
  }

  private static <T> Value<T> step(Arguments<T> a) {
    return new Value.Scalar<>(
        Rmab.rmabStep(
            a.matrix("P0"),
            a.matrix("P1"),
            a.policy("policy"),
            a.jointState("from"),
            a.jointState("to")));
  }

  private static <T> Value<T> law(Arguments<T> a) {
    return new Value.Numbers<>(
        Rmab.rmabLaw(
            a.matrix("P0"),
            a.matrix("P1"),
            a.policy("policy"),
            a.jointState("from"),
            a.whole("steps")));
  }

  private static <T> Value<T> l1Norm(Arguments<T> a) {
    return new Value.Scalar<>(Distributions.l1Norm(a.vector("vector")));
  }

  private static <T> Value<T> isDist(Arguments<T> a) {
    return new Value.Flag<>(Distributions.isDist(a.vector("vector")));
  }

  private static <T> Value<T> isExchangeable(Arguments<T> a) {
    return new Value.Flag<>(
        Distributions.isExchangeableDist(a.whole("arms"), a.whole("states"), a.vector("vector")));
  }

  private static <T> Value<T> isNonDegenerate(Arguments<T> a) {
    return new Value.Flag<>(
        MeanField.isNonDegenerateMeanField(
            a.vector("priority"), a.scalar("alpha"), a.vector("mass")));
  }

  private static <T> Value<T> isStable(Arguments<T> a) {
    return new Value.Flag<>(MeanField.isStableOnTangent(a.matrix("K")));
  }
}
