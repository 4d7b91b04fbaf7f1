package exactrl.analysis.finite;

import java.util.List;

/** The long run of N arms under the index policy with budget ⌊αN⌋: proved, or an estimate. */
public sealed interface FiniteResult permits FiniteSystem, Simulation {
  /** How a result was found. */
  enum Method {
    EXACT,
    /** In doubles, with a proved bound on the error. */
    BOUNDED,
    /** An estimate, with a standard error. */
    SIMULATED
  }

  int arms();

  int budget();

  /** How many arms each class has: its share of them, rounded by largest remainder. */
  List<Integer> classArms();

  Method method();
}
