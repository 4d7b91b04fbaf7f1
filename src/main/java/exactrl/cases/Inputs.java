package exactrl.cases;

/** What the arguments that range over a domain are. */
public enum Inputs {
  /** Any reals, which the program in doubles rounds on entry. */
  REAL,
  /** Doubles, so that all of the error comes from the arithmetic and its constants. */
  DOUBLE
}
