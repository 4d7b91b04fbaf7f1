package exactrl.conform;

import java.util.function.Supplier;

/** The code under test. */
@FunctionalInterface
public interface Implementation {
  Response answer(Request request);

  /**
   * Hands over a request without waiting for its answer. A run submits many, and then collects the
   * answers in the same order, so an implementation in another process can work meanwhile.
   */
  default Supplier<Response> submit(Request request) {
    Response answer = answer(request);
    return () -> answer;
  }
}
