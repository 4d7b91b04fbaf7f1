package exactrl.imed;

/** One step of an MDP, as an agent sees it. */
public record Observation<T>(int state, int action, T reward, int next) {}
