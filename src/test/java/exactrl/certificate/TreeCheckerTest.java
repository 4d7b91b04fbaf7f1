package exactrl.certificate;

import static exactrl.certificate.Evidences.answer;
import static exactrl.certificate.Evidences.bandit;
import static exactrl.certificate.Evidences.justBelow;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.Leaf.Side;
import exactrl.certificate.Leaf.Weight;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * One leaf under a random word, against plain exact products. A tree of one sound leaf fails only
 * for being incomplete.
 */
class TreeCheckerTest {
  private static final int STATES = 3;
  private static final String SOUND = "no leaf covers";

  @Property(seed = "1", tries = 100)
  void aPieceIsTheMapOnItsRegion(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Bandit model = model(random);
    Vector<BigRational> mass = distribution(random);
    PriorityRegion region =
        PriorityRegion.of(model, model.map(EXACT).allocation(mass).regions().get(0));
    assertThat(mass.times(region.piece()), is(model.map(EXACT).apply(mass)));
  }

  @Property(seed = "2", tries = 60)
  void theLeastCThatAWordAllowsIsAcceptedAndNoLess(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Bandit model = model(random);
    Word word = word(random, random.nextInt(1, 40));
    BigRational rho = Rationals.of(1, random.nextInt(2, 20));
    List<Matrix<BigRational>> products = products(model, word);
    BigRational c =
        EXACT
            .vector(products.size(), n -> EXACT.divide(widest(products.get(n)), rho.pow(n)))
            .largest();
    // Reached only once every inner word has passed.
    Leaf end = new Leaf.Impossible(word, List.of(), List.of());
    assertThat(alone(model, c, rho, end), containsString("names no region"));
    assertThat(alone(model, justBelow(c), rho, end), containsString("C"));
  }

  /** Where pieces stretch, a word's last letters alone would understate its spread. */
  @ParameterizedTest
  @ValueSource(ints = {3, 6, 47})
  void everyLetterOfAStretchingWordCounts(int length) {
    // The piece of state 1 takes e₀ − e₂ to −2 times itself, so its n-th power has spread 2ⁿ.
    Bandit model =
        bandit(
            EXACT.matrixOf("0 1 0", "0 0 1", "1 0 0"),
            EXACT.matrixOf("0 0 1", "1 0 0", "0 1 0"),
            "1/2");
    BigRational half = Rationals.of(1, 2);
    BigRational c = Rationals.of(2).pow(2 * length + 1);
    Leaf end = new Leaf.Impossible(Word.parse("1^" + length), List.of(), List.of());
    assertThat(alone(model, c, half, end), containsString("names no region"));
    assertThat(alone(model, justBelow(c), half, end), containsString("more than C allows"));
  }

  @Property(seed = "3", tries = 300)
  void weightsRuleOutACellJustWhenTheirSumIsNowherePositive(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Bandit model = model(random);
    Word word = word(random, random.nextInt(8));
    List<Integer> next = random.ints(2, 0, STATES).distinct().boxed().toList();
    List<Matrix<BigRational>> products = products(model, word);
    List<Weight> weights = new ArrayList<>();
    Vector<BigRational> sum = EXACT.vector(STATES, x -> BigRational.ZERO);
    boolean binds = false;
    for (int count = random.nextInt(1, 3); count > 0; count--) {
      int step = Math.min(word.length(), random.nextInt(12));
      boolean strict = random.nextBoolean();
      int state =
          step < word.length()
              ? word.letters()[step]
              : strict ? Collections.max(next) : Collections.min(next);
      Vector<BigRational> condition = products.get(step).timesColumn(side(model, state, strict));
      int weight = random.nextInt(1, 5);
      weights.add(new Weight(step, strict ? Side.ENDS : Side.REACHES, BigInteger.valueOf(weight)));
      sum = sum.plus(condition.scale(Rationals.of(weight)));
      binds |= strict || !condition.abs().sum().isZero();
    }
    Leaf leaf = new Leaf.Impossible(word, next, weights);
    assertThat(
        alone(model, Rationals.of(1L << 40), Rationals.of(1, 2), leaf),
        containsString(binds && sum.largest().signum() <= 0 ? SOUND : "do not rule out"));
  }

  /** α less the mass ahead of the state; or, strictly, the mass up to and with it less α. */
  private static Vector<BigRational> side(Bandit model, int state, boolean strict) {
    return EXACT.vector(
        STATES,
        y ->
            strict
                ? EXACT.subtract(EXACT.of(y <= state ? 1 : 0), model.alpha())
                : EXACT.subtract(model.alpha(), EXACT.of(y < state ? 1 : 0)));
  }

  private static String alone(Bandit model, BigRational c, BigRational rho, Leaf leaf) {
    Convergence bound = new Convergence(model.mass(), c, rho, rho, BigInteger.ONE);
    return answer(model, new Contraction(bound, List.of(leaf)));
  }

  private static BigRational widest(Matrix<BigRational> matrix) {
    return EXACT
        .vector(STATES, x -> matrix.row(x).minus(matrix.row((x + 1) % STATES)).abs().sum())
        .largest();
  }

  /** One for each prefix, the empty one first. */
  private static List<Matrix<BigRational>> products(Bandit model, Word word) {
    List<Matrix<BigRational>> products = new ArrayList<>(List.of(Identity.matrix(EXACT, STATES)));
    for (int state : word.letters()) {
      products.add(
          products.get(products.size() - 1).times(PriorityRegion.of(model, state).piece()));
    }
    return products;
  }

  private static Word word(SplittableRandom random, int length) {
    Word word = Word.EMPTY;
    while (word.length() < length) {
      word = word.then(random.nextInt(STATES));
    }
    return word;
  }

  private static Bandit model(SplittableRandom random) {
    return bandit(stochastic(random), stochastic(random), random.nextInt(1, 6) + "/6");
  }

  private static Matrix<BigRational> stochastic(SplittableRandom random) {
    return EXACT.matrix(IntStream.range(0, STATES).mapToObj(x -> distribution(random)).toList());
  }

  /** In thirds, which doubles round, and often sparse, so that pieces can stretch. */
  private static Vector<BigRational> distribution(SplittableRandom random) {
    long[] thirds = new long[STATES];
    int favourite = random.nextInt(STATES);
    for (int i = 0; i < 3; i++) {
      thirds[random.nextBoolean() ? favourite : random.nextInt(STATES)]++;
    }
    return EXACT.fractions(thirds, 3);
  }
}
