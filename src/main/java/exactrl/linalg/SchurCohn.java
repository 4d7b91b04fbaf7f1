package exactrl.linalg;

import exactrl.Limits;
import exactrl.Work;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides in any field whether a matrix's powers tend to 0, from its characteristic polynomial. */
public final class SchurCohn {
  /** The most rows for which the polynomial is computed: its cost grows as their fourth power. */
  public static final int MAX_SIZE = 300;

  /** The test stops at a monic polynomial of this degree whose constant term is not inside ±1. */
  public record Failure<T>(int degree, T constantTerm) {}

  private SchurCohn() {}

  /**
   * K on the smallest invariant space that holds the zero-sum vectors. With equal row sums it is
   * those vectors, in the basis eₓ − e_last. Otherwise it is everything.
   */
  static <T> Matrix<T> reachedPart(Matrix<T> k) {
    int last = k.rowCount() - 1;
    T lastSum = k.row(last).sum();
    List<Vector<T>> restricted = new ArrayList<>();
    for (int x = 0; x < last; x++) {
      if (!k.field().equal(k.row(x).sum(), lastSum)) {
        return k;
      }
      restricted.add(k.row(x).minus(k.row(last)).slice(0, last));
    }
    return k.field().matrix(restricted, last);
  }

  /** The coefficients of det(zI − A), highest power first, by Berkowitz's division-free method. */
  public static <T> Vector<T> characteristicPolynomial(Matrix<T> a) {
    Limits.require(
        "",
        "the size of a matrix whose characteristic polynomial is needed",
        a.rowCount(),
        MAX_SIZE);
    Field<T> field = a.field();
    Vector<T> polynomial = field.vector(List.of(field.one()));
    for (int n = 0; n < a.rowCount(); n++) {
      int size = n;
      Matrix<T> corner =
          field.matrix(a.rows().stream().limit(n).map(row -> row.slice(0, size)).toList(), n);
      Vector<T> column = a.column(n).slice(0, n);
      // Bordering the corner multiplies its polynomial by z − a(n,n) − Σⱼ row·cornerʲ·column /
      // zʲ⁺¹.
      List<T> series = new ArrayList<>(List.of(field.one(), field.negate(a.get(n, n))));
      Vector<T> walk = a.row(n).slice(0, n);
      for (int j = 0; j < n; j++) {
        Work.checkTime();
        series.add(field.negate(walk.dot(column)));
        walk = walk.times(corner);
      }
      polynomial = polynomial.times(shifts(field.vector(series), n + 1));
    }
    return polynomial;
  }

  /** Empty exactly when every root of a monic polynomial lies strictly inside the unit circle. */
  public static <T> Optional<Failure<T>> test(Vector<T> monic) {
    Field<T> field = monic.field();
    Vector<T> polynomial = monic;
    for (int degree = monic.size() - 1; degree > 0; degree--) {
      Work.checkTime();
      T constant = polynomial.get(degree);
      if (!field.less(field.abs(constant), field.one())) {
        return Optional.of(new Failure<>(degree, constant));
      }
      int[] reversed = IntStream.iterate(degree, i -> i > 0, i -> i - 1).toArray();
      Vector<T> lowered =
          polynomial.slice(0, degree).minus(polynomial.select(reversed).scale(constant));
      polynomial = lowered.dividedBy(lowered.get(0));
    }
    return Optional.empty();
  }

  /** The matrix whose row i is the series moved i places to the right. */
  private static <T> Matrix<T> shifts(Vector<T> series, int count) {
    List<Vector<T>> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      rows.add(
          series.select(
              IntStream.range(-i, series.size() - i).map(j -> Math.max(j, Vector.NONE)).toArray()));
    }
    return series.field().matrix(rows, series.size());
  }
}
