package exactrl.imed;

import exactrl.field.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Small environments, and logs of the double agent in them. */
public enum Worlds {
  /** Two states and two actions with Bernoulli rewards. */
  COINS(2, 2) {
    @Override
    TraceStep move(int state, int action, SplittableRandom random) {
      double reward = random.nextDouble() < 0.3 + 0.2 * state + 0.15 * action ? 1 : 0;
      return TraceStep.of(state, action, reward, random.nextDouble() < 0.7 - 0.3 * action ? 1 : 0);
    }
  },
  /** A chain that mixes slowly, so that value iteration takes many sweeps. */
  RIVER(6, 2) {
    @Override
    TraceStep move(int state, int action, SplittableRandom random) {
      double draw = random.nextDouble();
      int shift = action == 0 || draw < 0.05 ? -1 : draw < 0.45 ? 1 : 0;
      double reward = action == 0 && state == 0 ? 0.05 : action == 1 && state == 5 ? 1 : 0;
      return TraceStep.of(state, action, reward, Math.max(0, Math.min(5, state + shift)));
    }
  },
  /** Any state can follow any pair, and rewards are Bernoulli. */
  DENSE(10, 4) {
    @Override
    TraceStep move(int state, int action, SplittableRandom random) {
      SplittableRandom pair = new SplittableRandom(4L * state + action);
      double reward = random.nextDouble() < pair.nextDouble() ? 1 : 0;
      int next = (pair.nextInt(10) + Math.min(random.nextInt(10), random.nextInt(10))) % 10;
      return TraceStep.of(state, action, reward, next);
    }
  },
  /** A slippery 5 × 4 grid with one goal, whose symmetry makes many exact ties. */
  GRID(20, 4) {
    @Override
    TraceStep move(int state, int action, SplittableRandom random) {
      int way = random.nextDouble() < 0.1 ? random.nextInt(4) : action;
      int column = Math.max(0, Math.min(4, state % 5 + (way == 0 ? 1 : way == 1 ? -1 : 0)));
      int row = Math.max(0, Math.min(3, state / 5 + (way == 2 ? 1 : way == 3 ? -1 : 0)));
      return TraceStep.of(state, action, state == 19 ? 1 : 0, state == 19 ? 0 : 5 * row + column);
    }
  };

  private final int states;
  private final int actions;

  Worlds(int states, int actions) {
    this.states = states;
    this.actions = actions;
  }

  abstract TraceStep move(int state, int action, SplittableRandom random);

  public Settings<Double> settings() {
    return Settings.of(Fields.DOUBLE, states, actions);
  }

  /** A run from state 0, with phi and the indices. */
  public List<TraceStep> log(Settings<Double> settings, int steps, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    ImedRl<Double> agent = new ImedRl<>(settings, seed + 1);
    List<TraceStep> log = new ArrayList<>();
    for (int state = 0; log.size() < steps; state = agent.s().orElseThrow()) {
      TraceStep step = move(state, agent.play(state), random);
      log.add(TraceStep.of(agent, state, step.action(), step.reward(), step.next()));
      agent.update(state, step.action(), step.reward(), step.next());
    }
    return log;
  }
}
