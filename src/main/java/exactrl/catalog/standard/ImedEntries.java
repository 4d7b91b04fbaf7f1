package exactrl.catalog.standard;

import static exactrl.catalog.Parameter.optional;
import static exactrl.catalog.Parameter.required;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.ImedValues;
import exactrl.catalog.Parameter;
import exactrl.catalog.Role;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.catalog.judges.ImedJudge;
import exactrl.imed.ImedRl;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The catalogue's four IMED-RL entries. */
final class ImedEntries {
  private static final Parameter PHI = optional("phi", Type.VECTOR).as(Role.BIAS);
  private static final Parameter STATE = required("state", Type.STATE);

  private ImedEntries() {}

  static List<Definition> all() {
    return List.of(
        entry("skeleton", ImedEntries::skeleton).judgedBy(ImedJudge::ofSkeleton),
        entry("valueIteration", ImedEntries::valueIteration, PHI).judgedBy(ImedJudge::ofIteration),
        entry("multinomialImed", ImedEntries::multinomialImed, PHI, STATE)
            .enclosedBy(ImedEntries::sharperIndices)
            .judgedBy(ImedJudge::ofIndices),
        entry("play", ImedEntries::play, PHI, STATE).judgedBy(ImedJudge::ofChoice));
  }

  private static Definition entry(String name, Definition.Body body, Parameter... own) {
    List<Parameter> parameters = new ArrayList<>();
    parameters.add(required("states", Type.COUNT).as(Role.STATES));
    parameters.add(required("actions", Type.COUNT).as(Role.ACTIONS));
    parameters.add(required("history", Type.HISTORY));
    parameters.addAll(List.of(own));
    parameters.add(optional("maxIter", Type.COUNT).as(Role.MAX_STEPS));
    parameters.add(optional("epsilon", Type.SCALAR).as(Role.TOLERANCE));
    parameters.add(optional("maxReward", Type.SCALAR).as(Role.MAX_REWARD));
    parameters.add(optional("variant", Type.WORD).oneOf("kinf", "statrl"));
    return Definition.of(name, Type.COMPOUND, body, parameters.toArray(Parameter[]::new));
  }

  private static <T> Value<T> skeleton(Arguments<T> arguments) {
    return new Value.Sequence<>(
        agent(arguments).skeleton().stream().<Value<T>>map(Value::wholes).toList());
  }

  private static <T> Value<T> valueIteration(Arguments<T> arguments) {
    return ImedValues.value(agent(arguments).valueIteration());
  }

  private static <T> Value<T> multinomialImed(Arguments<T> arguments) {
    return ImedValues.value(
        arguments.field(), agent(arguments).multinomialImed(arguments.whole("state")));
  }

  private static Optional<Value<BigRational>> sharperIndices(
      Arguments<BigRational> arguments, int bits) {
    return Optional.of(
        ImedValues.value(
            arguments.field(), agent(arguments).multinomialImed(arguments.whole("state")), bits));
  }

  private static <T> Value<T> play(Arguments<T> arguments) {
    return ImedValues.value(agent(arguments).allowedActions(arguments.whole("state")));
  }

  private static <T> ImedRl<T> agent(Arguments<T> arguments) {
    ImedRl<T> agent = new ImedRl<>(ImedValues.settings(arguments), 0);
    ImedValues.replay(arguments, agent::update);
    agent.restartFrom(ImedValues.phi(arguments));
    return agent;
  }
}
