package exactrl.claim;

import exactrl.catalog.Catalog;
import java.time.Duration;
import java.util.OptionalInt;

/** See {@link Falsifier.Builder}. */
record Settings(
    Catalog catalog,
    boolean proofs,
    boolean necessity,
    OptionalInt cases,
    long seed,
    int effort,
    Duration timeout,
    int threads) {
  Settings withDefaultCases() {
    return new Settings(
        catalog, proofs, necessity, OptionalInt.empty(), seed, effort, timeout, threads);
  }
}
