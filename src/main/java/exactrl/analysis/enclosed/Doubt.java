package exactrl.analysis.enclosed;

/** Enclosures cannot settle a question: there is a tie, or too little precision to rule one out. */
public final class Doubt extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** With the cause, as a clause for the user. */
  public Doubt(String cause) {
    super(cause, null, false, false);
  }

  /** For a result that refinement does not make sharp enough. */
  public static Doubt ofPrecision() {
    return new Doubt("the chain mixes too slowly, or its numbers differ too much in size");
  }
}
