package exactrl.claim;

import exactrl.catalog.Catalog;
import java.time.Duration;
import java.util.OptionalInt;

/** See {@link Falsifier.Builder}. */
record Options(
    Catalog catalog,
    boolean proofs,
    boolean necessity,
    OptionalInt cases,
    long seed,
    int effort,
    Duration timeout,
    int threads) {
  Options withDefaultCases() {
    return new Options(
        catalog, proofs, necessity, OptionalInt.empty(), seed, effort, timeout, threads);
  }
}
