package exactrl.cli;

import exactrl.analysis.finite.ArmsOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code analyze} about finite numbers of arms. */
final class Arms {
  @Option(
      names = "--arms",
      paramLabel = "N",
      split = ",",
      description =
          "Bandits: also the long run of N arms, and its gap to the LP bound; proved, or past that an estimate.")
  List<Integer> sizes = new ArrayList<>();

  @Option(names = "--simulate", description = "With --arms: estimate even what could be proved.")
  boolean simulate;

  @Option(
      names = "--steps",
      paramLabel = "T",
      description = "With --arms: average at least this many steps in a simulation.")
  @Nullable Long steps;

  ArmsOptions options(long seed) {
    return new ArmsOptions(
        sizes, simulate, seed, steps == null ? OptionalLong.empty() : OptionalLong.of(steps));
  }
}
