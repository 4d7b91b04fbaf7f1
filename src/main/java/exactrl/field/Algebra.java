package exactrl.field;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.ExactReal.Formula;
import exactrl.field.ExactReal.Formula.Operation;
import exactrl.logarithm.CoprimeLogs;
import exactrl.logarithm.LogTerm;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Shows formulas to be 0 by algebra. It multiplies them out into sums of c·exp(E)·Π atoms, where an
 * atom is a reciprocal, a root, a logarithm, or a part too large to expand. Each rewriting is a
 * true identity, so a yes is a proof; a no says nothing.
 */
final class Algebra {
  private static final int MAX_TERMS = 1_024;
  private static final int MAX_POWER = 16;
  private static final int MAX_COEFFICIENT_BITS = 1 << 14;

  /** The coefficient of each monomial, by its number; none is 0. */
  private record Sum(Map<Integer, BigRational> terms) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Sum sum && terms.equals(sum.terms);
    }

    @Override
    public int hashCode() {
      return scatter(terms);
    }
  }

  /** The power of each atom, by its number, times exp(exponent). */
  private record Monomial(Map<Integer, Integer> powers, Sum exponent) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Monomial monomial
          && powers.equals(monomial.powers)
          && exponent.equals(monomial.exponent);
    }

    @Override
    public int hashCode() {
      return 31 * scatter(powers) + exponent.hashCode();
    }
  }

  /**
   * DIVIDE stands for 1/of. Only it, SQRT and LN are looked into, and the tag tells others apart.
   */
  private record Atom(Operation operation, Sum of, Object tag) {}

  /** Numbers stand in for nested values, which keeps hashing shallow. */
  private static final class Numbering<V> {
    private final Map<V, Integer> numbers = new HashMap<>();
    private final List<V> values = new ArrayList<>();

    int of(V value) {
      int number = numbers.computeIfAbsent(value, unused -> values.size());
      if (number == values.size()) {
        values.add(value);
      }
      return number;
    }

    V get(int number) {
      return values.get(number);
    }
  }

  private static final Sum ZERO = new Sum(Map.of());

  private final Numbering<Monomial> monomials = new Numbering<>();
  private final Numbering<Atom> atoms = new Numbering<>();
  private final Map<Formula, Sum> expanded = new HashMap<>();
  private final int unit = monomials.of(new Monomial(Map.of(), ZERO));
  private final LongConsumer work;

  Algebra(LongConsumer work) {
    this.work = work;
  }

  boolean showZero(Formula number) {
    number.parts(expanded::containsKey).forEach(part -> expanded.put(part, expand(part)));
    Sum sum = expansion(number);
    for (int round = 0; round < 4 * MAX_POWER && !logarithmsCancel(sum); round++) {
      Optional<Sum> simpler = withoutLastRootOrReciprocal(sum);
      if (simpler.isEmpty()) {
        return false;
      }
      sum = simpler.get();
    }
    return logarithmsCancel(sum);
  }

  /** A map's own hash is about the sum of its keys, which most products of atoms share. */
  private static int scatter(Map<Integer, ?> map) {
    int hash = 0;
    for (Map.Entry<Integer, ?> entry : map.entrySet()) {
      hash +=
          new SplittableRandom((long) entry.getKey() << Integer.SIZE ^ entry.getValue().hashCode())
              .nextInt();
    }
    return hash;
  }

  private Sum expansion(Formula part) {
    return Objects.requireNonNull(expanded.get(part));
  }

  private Sum expand(Formula part) {
    Sum whole =
        switch (part.operation) {
          case CONSTANT -> constant(part.constant);
          case ADD -> plus(expansion(part.first()), expansion(part.last()));
          case MULTIPLY -> times(expansion(part.first()), expansion(part.last()));
          case DIVIDE -> times(expansion(part.first()), reciprocal(expansion(part.last())));
          case SQRT -> sqrt(expansion(part.first()));
          case EXP -> exp(expansion(part.first()));
          case LN -> ln(expansion(part.first()));
          case GIVEN, POSITIVE_PART -> atom(Operation.GIVEN, ZERO, part);
        };
    return isSmall(whole) ? whole : atom(Operation.GIVEN, whole, "");
  }

  private boolean isSmall(Sum sum) {
    return sum.terms.size() <= MAX_TERMS
        && sum.terms.values().stream().allMatch(c -> EXACT.bits(c) <= MAX_COEFFICIENT_BITS)
        && sum.terms.keySet().stream()
            .map(monomials::get)
            .allMatch(m -> m.powers.values().stream().mapToInt(k -> k).sum() <= MAX_POWER);
  }

  private Sum constant(BigRational value) {
    return value.signum() == 0 ? ZERO : new Sum(Map.of(unit, value));
  }

  private Sum term(BigRational coefficient, Map<Integer, Integer> powers, Sum exponent) {
    return new Sum(Map.of(monomials.of(new Monomial(powers, exponent)), coefficient));
  }

  private Sum atom(Operation operation, Sum of, Object tag) {
    return term(EXACT.one(), Map.of(atoms.of(new Atom(operation, of, tag)), 1), ZERO);
  }

  private Sum plus(Sum a, Sum b) {
    work.accept(1 + (a.terms.size() + b.terms.size()) / 8);
    Map<Integer, BigRational> terms = new TreeMap<>(a.terms);
    b.terms.forEach((monomial, c) -> accumulate(terms, monomial, c));
    return new Sum(terms);
  }

  private static void accumulate(Map<Integer, BigRational> terms, int monomial, BigRational c) {
    if (terms.merge(monomial, c, EXACT::add).signum() == 0) {
      terms.remove(monomial);
    }
  }

  private Sum times(Sum a, Sum b) {
    long products = (long) a.terms.size() * b.terms.size();
    if (products > MAX_TERMS) {
      return atom(Operation.MULTIPLY, a, b);
    }
    work.accept(products);
    Map<Integer, BigRational> terms = new TreeMap<>();
    a.terms.forEach(
        (m, c) -> b.terms.forEach((n, d) -> accumulate(terms, times(m, n), EXACT.multiply(c, d))));
    return new Sum(terms);
  }

  private int times(int m, int n) {
    if (m == unit || n == unit) {
      return m == unit ? n : m;
    }
    Map<Integer, Integer> powers = new TreeMap<>(monomials.get(m).powers);
    monomials.get(n).powers.forEach((atom, k) -> powers.merge(atom, k, Integer::sum));
    return monomials.of(
        new Monomial(powers, plus(monomials.get(m).exponent, monomials.get(n).exponent)));
  }

  private Sum times(BigRational factor, Sum sum) {
    return times(constant(factor), sum);
  }

  private Sum power(Sum base, int exponent) {
    Sum result = constant(EXACT.one());
    for (int i = 0; i < exponent; i++) {
      result = times(result, base);
    }
    return result;
  }

  /** A sum as size·exp(exponent)·rest, so that its multiples by such factors have the same rest. */
  private record Factored(BigRational size, Sum exponent, Sum rest) {}

  private Factored factor(Sum sum) {
    Comparator<Integer> byExponent =
        Comparator.comparing(
            m -> monomials.get(m).exponent.terms.getOrDefault(unit, EXACT.zero()),
            Rationals::compare);
    int lead = sum.terms.keySet().stream().max(byExponent).orElse(unit);
    BigRational size = sum.terms.getOrDefault(lead, EXACT.one()).abs();
    Sum exponent = monomials.get(lead).exponent;
    return new Factored(size, exponent, times(inverse(size, exponent), sum));
  }

  private Sum inverse(BigRational size, Sum exponent) {
    return term(EXACT.divide(EXACT.one(), size), Map.of(), times(Rationals.of(-1), exponent));
  }

  private Sum reciprocal(Sum sum) {
    Factored parts = factor(sum);
    // A constant rest is 1 or −1.
    return times(
        inverse(parts.size, parts.exponent),
        isConstant(parts.rest) ? parts.rest : atom(Operation.DIVIDE, parts.rest, ""));
  }

  private Sum sqrt(Sum sum) {
    Factored parts = factor(sum);
    Sum square = times(parts.size, parts.rest);
    return times(
        term(EXACT.one(), Map.of(), times(Rationals.of(1, 2), parts.exponent)),
        Optional.of(square)
            .filter(this::isConstant)
            .map(number -> number.terms.get(unit))
            .filter(number -> number.signum() > 0)
            .flatMap(RationalValues::sqrt)
            .map(this::constant)
            .orElseGet(() -> atom(Operation.SQRT, square, "")));
  }

  private boolean isConstant(Sum sum) {
    return sum.terms.size() == 1 && sum.terms.containsKey(unit);
  }

  /** The atom, if the monomial is just that. */
  private Optional<Atom> lone(int number) {
    Monomial monomial = monomials.get(number);
    return monomial.exponent.equals(ZERO)
            && List.copyOf(monomial.powers.values()).equals(List.of(1))
        ? Optional.of(atoms.get(monomial.powers.keySet().iterator().next()))
        : Optional.empty();
  }

  /** Of a positive sum. Its rest is positive too, and so is the operand of a rest 1/x or √x. */
  private Sum ln(Sum sum) {
    Factored parts = factor(sum);
    Sum outer =
        parts.size.equals(EXACT.one())
            ? parts.exponent
            : plus(parts.exponent, atom(Operation.LN, constant(parts.size), ""));
    if (isConstant(parts.rest)) {
      return outer;
    }
    Optional<Atom> inner =
        parts.rest.terms.keySet().stream()
            .filter(m -> parts.rest.terms.equals(Map.of(m, EXACT.one())))
            .findFirst()
            .flatMap(this::lone);
    if (inner.isPresent() && inner.get().operation == Operation.DIVIDE) {
      return plus(outer, times(Rationals.of(-1), atom(Operation.LN, inner.get().of, "")));
    } else if (inner.isPresent() && inner.get().operation == Operation.SQRT) {
      return plus(outer, times(Rationals.of(1, 2), atom(Operation.LN, inner.get().of, "")));
    }
    return plus(outer, atom(Operation.LN, parts.rest, ""));
  }

  /** A term k·ln x comes out as the factor xᵏ, if 2k is a small integer. */
  private Sum exp(Sum sum) {
    Sum product = constant(EXACT.one());
    Map<Integer, BigRational> exponent = new TreeMap<>();
    for (Map.Entry<Integer, BigRational> term : sum.terms.entrySet()) {
      BigRational k = term.getValue();
      Optional<Atom> ln = lone(term.getKey()).filter(atom -> atom.operation == Operation.LN);
      BigRational whole = k.isInteger() ? k : EXACT.add(k, k);
      if (ln.isPresent() && whole.isInteger() && EXACT.bits(whole) <= 4 && isSmall(product)) {
        Sum root = k.isInteger() ? ln.get().of : sqrt(ln.get().of);
        Sum base = k.signum() > 0 ? root : reciprocal(root);
        product = times(product, power(base, whole.abs().getNumeratorBigInteger().intValue()));
      } else {
        exponent.put(term.getKey(), k);
      }
    }
    return times(product, term(EXACT.one(), Map.of(), new Sum(exponent)));
  }

  /**
   * A sum that is 0 just if this one is: with (√x)² replaced by x, or multiplied by the power of x
   * that clears 1/x. The latest atom goes first, as its x holds only earlier ones.
   */
  private Optional<Sum> withoutLastRootOrReciprocal(Sum sum) {
    TreeMap<Integer, Integer> degrees = new TreeMap<>();
    sum.terms
        .keySet()
        .forEach(m -> monomials.get(m).powers.forEach((a, k) -> degrees.merge(a, k, Math::max)));
    for (Map.Entry<Integer, Integer> degree : degrees.descendingMap().entrySet()) {
      Operation operation = atoms.get(degree.getKey()).operation;
      if (operation == Operation.DIVIDE || (operation == Operation.SQRT && degree.getValue() > 1)) {
        return Optional.of(without(sum, degree.getKey(), degree.getValue())).filter(this::isSmall);
      }
    }
    return Optional.empty();
  }

  private Sum without(Sum sum, int number, int degree) {
    Atom atom = atoms.get(number);
    Map<Integer, BigRational> terms = new TreeMap<>();
    sum.terms.forEach(
        (m, c) -> {
          Map<Integer, Integer> powers = new TreeMap<>(monomials.get(m).powers);
          int k = powers.getOrDefault(number, 0);
          boolean root = atom.operation == Operation.SQRT;
          powers.compute(number, (same, unused) -> root && k % 2 == 1 ? 1 : null);
          times(
                  term(c, powers, monomials.get(m).exponent),
                  power(atom.of, root ? k / 2 : degree - k))
              .terms
              .forEach((n, d) -> accumulate(terms, n, d));
        });
    return new Sum(terms);
  }

  /** Whether it is a sum of multiples of combinations of logarithms of rationals that are 0. */
  private boolean logarithmsCancel(Sum sum) {
    Map<Monomial, List<LogTerm>> byCofactor = new HashMap<>();
    for (Map.Entry<Integer, BigRational> term : sum.terms.entrySet()) {
      Monomial monomial = monomials.get(term.getKey());
      Optional<Integer> ln =
          monomial.powers.keySet().stream()
              .filter(a -> atoms.get(a).operation == Operation.LN && isConstant(atoms.get(a).of))
              .findFirst();
      if (ln.isEmpty()) {
        return false;
      }
      Map<Integer, Integer> powers = new TreeMap<>(monomial.powers);
      powers.computeIfPresent(ln.get(), (same, k) -> k == 1 ? null : k - 1);
      byCofactor
          .computeIfAbsent(new Monomial(powers, monomial.exponent), unused -> new ArrayList<>())
          .add(
              new LogTerm(
                  term.getValue(), atoms.get(ln.get()).of.terms.values().iterator().next()));
    }
    work.accept((long) sum.terms.size() * sum.terms.size());
    return byCofactor.values().stream().allMatch(CoprimeLogs::cancel);
  }
}
