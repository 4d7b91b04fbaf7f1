package exactrl.certificate;

import static exactrl.certificate.UgapChecker.require;
import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.multiplyDown;
import static exactrl.field.Fields.EXACT;
import static exactrl.field.RationalVector.rowsOf;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.certificate.Leaf.Side;
import exactrl.certificate.Leaf.Weight;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.certificate.UgapCertificate.Tree;
import exactrl.enclosure.DyadicMatrixBall;
import exactrl.enclosure.Interval;
import exactrl.enclosure.MatrixBall;
import exactrl.field.Doubles;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.ArmClasses;
import exactrl.meanfield.Bandit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Checks a tree of words, for 0 &lt; α &lt; 1. Call the largest half-ℓ¹ distance between two rows
 * of one class in a word's product its spread. The tree must be complete, each inner word of length
 * n must have a spread of at most (c/2)·ρⁿ, and each leaf must have one of at most ρⁿ or have no
 * volume.
 *
 * <p>Then Φᵗ has Lipschitz constant (c/2)·ρᵗ, by induction on t: it is continuous on the convex
 * domain, and has that constant on each of finitely many cells that fill it. The domain, a product
 * of simplices, has diameter at most 2, and volume is measured within it.
 *
 * <p>Of a Lyapunov proof it checks that the tree is complete, and its leaves without volume. Each
 * comparison is tried on enclosures first, and is exact when they cannot tell.
 */
final class TreeChecker {
  /** At these steps, an enclosure that has grown wide restarts from longer numbers. */
  private static final int RESTART_STRIDE = 16;

  private static final int RESTART_BITS = 640;

  /** A region with its numbers as doubles too. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Letter(
      int state, PriorityRegion region, MatrixBall piece, double[] reaches, double[] ends) {}

  /** A word on the path from the root to the current leaf. */
  private static final class Prefix {
    final Word word;
    MatrixBall product;

    /** The product of the last 2^k letters, for the largest 2^k that divides the length. */
    final MatrixBall block;

    /** At most ρ to the power of the length. */
    final double allowance;

    final BitSet covered = new BitSet();
    @Nullable DyadicMatrixBall precise;
    @Nullable Matrix<BigRational> exact;

    Prefix(Word word, MatrixBall product, MatrixBall block, double allowance) {
      this.word = word;
      this.product = product;
      this.block = block;
      this.allowance = allowance;
    }
  }

  private final Bandit model;
  private final ArmClasses classes;
  private final List<Leaf> leaves;
  private final boolean contracting;
  private final int states;
  private final BigRational rho;
  private final double rhoBelow;
  private final BigRational halfC;
  private final double halfCBelow;
  private final Comparator<Integer> byPriority;
  private final Map<Integer, Letter> alphabet = new HashMap<>();
  private final Map<List<Integer>, DyadicMatrixBall> strides = new HashMap<>();
  private final List<Prefix> path = new ArrayList<>();
  private final List<Letter> letters = new ArrayList<>();
  private String place = "leaves";

  TreeChecker(Bandit model, Tree proof) {
    this.model = model;
    classes = model.classes();
    leaves = proof.leaves();
    contracting = proof instanceof Contraction;
    Convergence bound = proof.convergence();
    states = model.states();
    rho = bound.rho();
    rhoBelow = Interval.of(rho).lo();
    halfC = EXACT.divide(bound.c(), EXACT.of(2));
    halfCBelow = Interval.of(halfC).lo();
    List<BigRational> priority = model.priority().orElseThrow().toList();
    byPriority = Comparator.comparing(priority::get, Rationals::compare);
  }

  void check() {
    require(EXACT.lessOrEqual(EXACT.one(), halfC), "C", "is below 2, the diameter of the simplex");
    Matrix<BigRational> identity = Identity.matrix(EXACT, states);
    Prefix root =
        new Prefix(
            Word.EMPTY,
            MatrixBall.around(rowsOf(identity)),
            MatrixBall.around(rowsOf(identity)),
            1);
    root.exact = identity;
    root.precise = precise(identity);
    path.add(root);
    for (int i = 0; i < leaves.size(); i++) {
      Work.checkTime();
      place = "leaves[" + i + "]";
      moveTo(leaves.get(i).after().letters());
      if (leaves.get(i) instanceof Leaf.Descends leaf) {
        require(!contracting, place, "belongs to a Lyapunov proof");
        last().covered.set(letter(leaf.next()).state());
      } else if (leaves.get(i) instanceof Leaf.Contracts leaf) {
        require(contracting, place, "belongs to a proof by contraction");
        descend(leaf.next());
        requireSpread(BigRational.ONE, 1, "does not contract at the rate rho");
        ascend();
      } else {
        Leaf.Impossible leaf = (Leaf.Impossible) leaves.get(i);
        requireNoVolume(leaf);
        leaf.next().forEach(last().covered::set);
      }
    }
    moveTo(new int[0]);
    requireCovered();
  }

  private void moveTo(int[] word) {
    int shared = 0;
    while (shared < Math.min(word.length, letters.size())
        && letters.get(shared).state() == word[shared]) {
      shared++;
    }
    while (letters.size() > shared) {
      requireCovered();
      ascend();
    }
    while (letters.size() < word.length) {
      descend(word[letters.size()]);
      if (contracting) {
        requireSpread(halfC, halfCBelow, "stretches distances more than C allows");
      }
    }
  }

  private void requireCovered() {
    int missing = last().covered.nextClearBit(0);
    if (missing < states) {
      throw new UgapChecker.Rejection(
          "leaves", "no leaf covers the word '" + last().word.then(missing) + "'");
    }
  }

  private void ascend() {
    path.remove(path.size() - 1);
    last().covered.set(letters.remove(letters.size() - 1).state());
  }

  /** Multiplies in balanced blocks, so that the error grows with a power of the length at worst. */
  private void descend(int state) {
    Letter letter = letter(state);
    int length = path.size();
    int size = Integer.lowestOneBit(length);
    MatrixBall block = letter.piece();
    for (int merged = 1; merged < size; merged *= 2) {
      block = path.get(length - merged).block.times(block);
    }
    MatrixBall product = size == length ? block : path.get(length - size).product.times(block);
    path.add(
        new Prefix(
            last().word.then(state), product, block, multiplyDown(last().allowance, rhoBelow)));
    letters.add(letter);
    if (size >= RESTART_STRIDE && !product.isSharp()) {
      last().product = preciseProduct(length).inDoubles();
    }
  }

  private void requireSpread(BigRational factor, double factorBelow, String otherwise) {
    if (last().product.spreadBound(classes.sizes())
        <= multiplyDown(factorBelow, last().allowance)) {
      return;
    }
    List<Vector<BigRational>> rows = exactProduct(letters.size()).rows();
    BigRational widest = factor.multiply(2).multiply(rho.pow(letters.size()));
    for (int x = 0; x < states; x++) {
      for (int z = classes.start(classes.classOf(x)); z < x; z++) {
        require(
            EXACT.lessOrEqual(rows.get(x).minus(rows.get(z)).abs().sum(), widest),
            place,
            "the word '" + last().word + "' " + otherwise + ", between rows " + z + " and " + x);
      }
    }
  }

  private void requireNoVolume(Leaf.Impossible leaf) {
    require(!leaf.next().isEmpty(), place, "names no region");
    leaf.next().forEach(this::letter);
    double[] sum = new double[states];
    double error = 0;
    for (Weight weight : leaf.weights()) {
      if (weight.value().signum() <= 0) {
        throw new UgapChecker.Rejection(place, "the weight " + weight.value() + " is not positive");
      }
      require(0 <= weight.step() && weight.step() <= letters.size(), place, "has no such step");
      Letter letter = letterUnder(weight, leaf);
      double[] column = weight.side() == Side.REACHES ? letter.reaches() : letter.ends();
      MatrixBall product = path.get(weight.step()).product;
      error =
          addUp(
              error,
              product.addTo(sum, leaf.weights().size(), weight.value().doubleValue(), column));
    }
    // A sum that overflows stays at −∞, whatever comes after.
    if (!(Arrays.stream(sum).allMatch(Double::isFinite) && classes.maximumBound(sum) < -error)) {
      requireNoVolumeExactly(leaf);
    }
  }

  /** A sum that can be 0 still excludes a strict condition, and confines any other to a plane. */
  private void requireNoVolumeExactly(Leaf.Impossible leaf) {
    boolean binds = false;
    Vector<BigRational> sum = EXACT.vector(states, y -> BigRational.ZERO);
    for (Weight weight : leaf.weights()) {
      Vector<BigRational> condition = letterUnder(weight, leaf).region().condition(weight.side());
      Vector<BigRational> onStart = exactProduct(weight.step()).timesColumn(condition);
      binds |= weight.side() == Side.ENDS || !classes.vanishes(onStart);
      sum = sum.plus(onStart.scale(BigRational.valueOf(weight.value())));
    }
    require(
        binds && classes.signOfMaximum(sum) <= 0,
        place,
        "the weights do not rule out " + leaf.next() + " after the word '" + leaf.after() + "'");
  }

  /** Mass in any of several regions meets the first one's lower bound and the last one's upper. */
  private Letter letterUnder(Weight weight, Leaf.Impossible leaf) {
    if (weight.step() < letters.size()) {
      return letters.get(weight.step());
    }
    return letter(
        Collections.max(
            leaf.next(), weight.side() == Side.REACHES ? byPriority : byPriority.reversed()));
  }

  /** For a length that is a multiple of the stride. */
  private DyadicMatrixBall preciseProduct(int length) {
    DyadicMatrixBall product = path.get(length).precise;
    if (product == null) {
      int start = length - RESTART_STRIDE;
      product = preciseProduct(start).times(stride(letters.subList(start, length)));
      product = product.isSharp() ? product : precise(exactProduct(length));
      path.get(length).precise = product;
    }
    return product;
  }

  /** Long words repeat themselves, so few strides occur. */
  private DyadicMatrixBall stride(List<Letter> part) {
    return strides.computeIfAbsent(
        part.stream().map(Letter::state).toList(), states -> precise(productOf(part)));
  }

  private static Matrix<BigRational> productOf(List<Letter> part) {
    return part.stream().map(letter -> letter.region().piece()).reduce(Matrix::times).orElseThrow();
  }

  private Matrix<BigRational> exactProduct(int length) {
    int known = length;
    Matrix<BigRational> product = path.get(known).exact;
    while (product == null) {
      product = path.get(--known).exact;
    }
    if (known < length) {
      product = product.times(productOf(letters.subList(known, length)));
      path.get(length).exact = product;
    }
    return product;
  }

  private Letter letter(int state) {
    require(0 <= state && state < states, place, "names a state that the model does not have");
    return alphabet.computeIfAbsent(
        state,
        x -> {
          PriorityRegion region = PriorityRegion.of(model, x);
          return new Letter(
              x,
              region,
              MatrixBall.around(rowsOf(region.piece())),
              Doubles.nearest(region.reaches()),
              Doubles.nearest(region.ends()));
        });
  }

  private Prefix last() {
    return path.get(path.size() - 1);
  }

  private static DyadicMatrixBall precise(Matrix<BigRational> exact) {
    return DyadicMatrixBall.around(rowsOf(exact), RESTART_BITS);
  }
}
