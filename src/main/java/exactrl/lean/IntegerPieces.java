package exactrl.lean;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.PriorityRegion;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.integer.Integers;
import exactrl.meanfield.Bandit;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A bandit's priority regions, times a common denominator. A linear form is the list of its
 * coefficients, and a matrix is the list of its columns. Each list has an item for each state.
 */
record IntegerPieces(
    BigInteger scale,
    List<List<List<BigInteger>>> columns,
    List<List<BigInteger>> reaches,
    List<List<BigInteger>> ends) {

  static IntegerPieces of(Bandit model) {
    List<PriorityRegion> regions =
        IntStream.range(0, model.states()).mapToObj(x -> PriorityRegion.of(model, x)).toList();
    BigInteger scale =
        regions.stream()
            .flatMap(
                region ->
                    Stream.concat(region.piece().rows().stream(), Stream.of(region.reaches())))
            .flatMap(row -> row.toList().stream())
            .map(BigRational::getDenominatorBigInteger)
            .distinct()
            .reduce(BigInteger.ONE, Integers::lcm);
    Function<Vector<BigRational>, List<BigInteger>> scaled =
        form ->
            form.toList().stream().map(entry -> Rationals.floor(entry.multiply(scale))).toList();
    return new IntegerPieces(
        scale,
        regions.stream()
            .map(region -> region.piece().transpose().rows().stream().map(scaled).toList())
            .toList(),
        regions.stream().map(PriorityRegion::reaches).map(scaled).toList(),
        regions.stream().map(PriorityRegion::ends).map(scaled).toList());
  }

  /** The product of no pieces. */
  List<List<BigInteger>> identity() {
    int states = ends.size();
    return IntStream.range(0, states)
        .mapToObj(
            y ->
                IntStream.range(0, states)
                    .mapToObj(x -> BigInteger.valueOf(x == y ? 1 : 0))
                    .toList())
        .toList();
  }

  /** A product, and then one step in the region of a state. */
  List<List<BigInteger>> step(List<List<BigInteger>> product, int state) {
    return columns.get(state).stream().map(column -> after(product, column)).toList();
  }

  /** A form of the mass after a product, as a form of the start. */
  static List<BigInteger> after(List<List<BigInteger>> product, List<BigInteger> form) {
    return IntStream.range(0, form.size())
        .mapToObj(
            x ->
                IntStream.range(0, form.size())
                    .mapToObj(y -> form.get(y).multiply(product.get(y).get(x)))
                    .reduce(BigInteger.ZERO, BigInteger::add))
        .toList();
  }

  /** Lean's {@code Pieces}. */
  String text() {
    return "⟨%s,\n  %s,\n  %s,\n  %s⟩"
        .formatted(scale, Syntax.list(columns, IntegerPieces::text), text(reaches), text(ends));
  }

  /** Constructors, which the kernel need not unfold as it would a numeral. */
  static String text(List<List<BigInteger>> forms) {
    return Syntax.list(
        forms,
        form ->
            Syntax.list(
                form, entry -> entry.signum() < 0 ? ".negSucc " + entry.not() : ".ofNat " + entry));
  }
}
