package exactrl.conform;

import exactrl.catalog.Leaves;

/** What a failure looks like. */
public enum Symptom {
  WRONG_VALUE,
  NAN,
  ERROR,
  DECLINED;

  static Symptom of(Response response) {
    if (response instanceof Response.Given given) {
      return Leaves.hasNan(given.value()) ? NAN : WRONG_VALUE;
    }
    return response instanceof Response.Unsupported ? DECLINED : ERROR;
  }
}
