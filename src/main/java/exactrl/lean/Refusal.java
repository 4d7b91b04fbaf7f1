package exactrl.lean;

/** Something that has no faithful statement in Lean, or no proof there that we can write. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refusal(String reason) {
    super(reason);
  }

  /** For what the library does not define. */
  static Refusal of(String what) {
    return new Refusal(what + " cannot be exported");
  }
}
