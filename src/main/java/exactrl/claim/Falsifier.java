package exactrl.claim;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Names;
import exactrl.Parallel;
import exactrl.catalog.Catalog;
import exactrl.claim.Result.Necessity;
import exactrl.define.TextDefinition;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * Finds the smallest counterexample to a claim, or proves that there is none within its scope.
 * Short of a time-out, results depend on the seed, and not on the machine's load or the threads.
 */
public final class Falsifier {
  /** By default, the random cases at each size; also the most cases in a grid. */
  public static final int CASES = 2_000;

  /** The same for a claim about doubles. */
  public static final int DOUBLE_CASES = 200_000;

  /** By default, Z3's steps for one question, in thousands. */
  public static final int EFFORT = 1_000;

  /** By default, the seconds after which a claim is left unrefuted. */
  public static final int TIMEOUT_SECONDS = 60;

  private static final int MAX_EFFORT = 2_000_000;
  private static final int MAX_TIMEOUT_SECONDS = 1_000_000;

  private final Options settings;

  private Falsifier(Options settings) {
    this.settings = settings;
  }

  public static Falsifier standard() {
    return builder().build();
  }

  public static Builder builder() {
    return new Builder();
  }

  /**
   * The claim with the text definitions that it needs.
   *
   * @throws InvalidInputException if it is ill formed, or too large in its scope; the place names
   *     the part
   */
  public static Claim check(Claim claim, Catalog catalog) {
    return claim.using(TextDefinition.withTheirNeeds(Subject.check(claim, catalog).called()));
  }

  public Result settle(Claim claim) {
    return settle(List.of(claim)).get(0);
  }

  public List<Result> settle(List<Claim> claims) {
    return settle(claims, (result, position) -> {});
  }

  /**
   * Settles the claims side by side, and after that their hypotheses.
   *
   * @param listener is told, from any thread, of each verdict with its claim's position, and again
   *     once that result is complete
   */
  public List<Result> settle(List<Claim> claims, ObjIntConsumer<Result> listener) {
    List<Claim> checked = new ArrayList<>();
    for (Claim claim : claims) {
      try {
        checked.add(check(claim, settings.catalog()));
      } catch (InvalidInputException e) {
        throw e.within("claim " + Names.quote(claim.name()));
      }
    }
    List<Result> verdicts =
        each(claims.size(), i -> Inquiry.settle(checked.get(i), settings), listener);
    return each(claims.size(), i -> withNecessity(verdicts.get(i)), listener);
  }

  private List<Result> each(int count, IntFunction<Result> task, ObjIntConsumer<Result> listener) {
    return Parallel.map(
        settings.threads(),
        count,
        i -> {
          Result result = task.apply(i);
          listener.accept(result, i);
          return result;
        });
  }

  private Result withNecessity(Result result) {
    Claim claim = result.claim();
    if (!settings.necessity() || !result.holds() || claim.inDoubles()) {
      return result;
    }
    List<String> hypotheses = claim.statement().hypotheses();
    return result.with(
        IntStream.range(0, hypotheses.size())
            .parallel()
            .mapToObj(
                i -> new Necessity(hypotheses.get(i), Inquiry.settleWithout(i, claim, settings)))
            .toList());
  }

  /** The options. An error's place is the option's name. */
  public static final class Builder {
    private Catalog catalog = Catalog.standard();
    private boolean proofs = true;
    private boolean necessity = true;
    private OptionalInt cases = OptionalInt.empty();
    private long seed;
    private int effort = EFFORT;
    private int timeout = TIMEOUT_SECONDS;
    private int threads = Parallel.cores();

    private Builder() {}

    /** The definitions that claims call. */
    public Builder catalog(Catalog definitions) {
      catalog = definitions;
      return this;
    }

    /** Whether to ask Z3. Without it a claim is refuted or unrefuted. */
    public Builder proofs(boolean wanted) {
      proofs = wanted;
      return this;
    }

    /** Whether to drop, in turn, each hypothesis of a claim that holds. */
    public Builder necessity(boolean wanted) {
      necessity = wanted;
      return this;
    }

    /** The most random cases at each size. */
    public Builder cases(int count) {
      cases = OptionalInt.of(Limits.within("cases", count, 0, Integer.MAX_VALUE));
      return this;
    }

    public Builder seed(long number) {
      seed = number;
      return this;
    }

    /** Z3's steps for one question, in thousands. Unlike time, they do not depend on the load. */
    public Builder effort(int thousands) {
      effort = Limits.within("effort", thousands, 1, MAX_EFFORT);
      return this;
    }

    /** The seconds for one claim, or for one of its hypotheses. */
    public Builder timeout(int seconds) {
      timeout = Limits.within("timeout", seconds, 1, MAX_TIMEOUT_SECONDS);
      return this;
    }

    public Builder threads(int count) {
      threads = Limits.within("threads", count, 1, Limits.THREADS);
      return this;
    }

    public Falsifier build() {
      return new Falsifier(
          new Options(
              catalog,
              proofs,
              necessity,
              cases,
              seed,
              1_000 * effort,
              Duration.ofSeconds(timeout),
              threads));
    }
  }
}
