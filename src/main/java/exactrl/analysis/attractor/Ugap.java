package exactrl.analysis.attractor;

/** Whether Φ has a uniform global attractor: a fixed point m* with Φᵗ(m) → m* uniformly in m. */
public enum Ugap {
  PROVED,
  REFUTED,
  UNDECIDED
}
