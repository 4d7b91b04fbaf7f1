package exactrl.analysis;

import java.util.function.Function;
import java.util.function.LongConsumer;

/** Runs the long stages of an analysis, and may show how far each has come. */
public interface Stages {
  /** Shows nothing. */
  Stages QUIET =
      new Stages() {
        @Override
        public <R> R run(String name, long units, Function<LongConsumer, R> work) {
          return work.apply(done -> {});
        }
      };

  /** Does work that reports the units it finishes, which are about this many at most. */
  <R> R run(String name, long units, Function<LongConsumer, R> work);
}
