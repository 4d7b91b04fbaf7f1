package exactrl.lean;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/** A part of Lean's {@code Contraction.Tree}, whose conditions are not yet numbered. */
sealed interface CellTree {
  /** A form that is not negative on a cell. Two that are alike are still two places in a list. */
  final class Condition {
    final List<BigInteger> form;

    Condition(List<BigInteger> form) {
      this.form = form;
    }

    Condition opposite() {
      return new Condition(form.stream().map(BigInteger::negate).toList());
    }

    boolean isZero() {
      return form.stream().allMatch(entry -> entry.signum() == 0);
    }
  }

  /** The steps that the kernel takes in this part. */
  default int steps() {
    return 0;
  }

  /** The conditions that it uses, and does not make itself. */
  Stream<Condition> needs();

  /**
   * Lean's notation.
   *
   * @param conditions those that hold here, the latest first
   * @param known the parts that it refers to; they are added as they are met
   */
  String text(List<Condition> conditions, List<Integer> known);

  record Split(int state, Condition ends, CellTree byThen, Condition goesOn, CellTree later)
      implements CellTree {
    @Override
    public int steps() {
      return byThen.steps() + later.steps();
    }

    @Override
    public Stream<Condition> needs() {
      return Stream.concat(byThen.needs(), later.needs())
          .filter(condition -> !condition.equals(ends) && !condition.equals(goesOn));
    }

    @Override
    public String text(List<Condition> conditions, List<Integer> known) {
      return Syntax.apply(
          ".split " + state,
          byThen.text(with(ends, conditions), known),
          later.text(with(goesOn, conditions), known));
    }

    private static List<Condition> with(Condition latest, List<Condition> earlier) {
      return Stream.concat(Stream.of(latest), earlier.stream()).toList();
    }
  }

  record Step(int state, CellTree next) implements CellTree {
    @Override
    public int steps() {
      return 1 + next.steps();
    }

    @Override
    public Stream<Condition> needs() {
      return next.needs();
    }

    @Override
    public String text(List<Condition> conditions, List<Integer> known) {
      return Syntax.apply(".step " + state, next.text(conditions, known));
    }
  }

  record Contracts() implements CellTree {
    @Override
    public Stream<Condition> needs() {
      return Stream.empty();
    }

    @Override
    public String text(List<Condition> conditions, List<Integer> known) {
      return ".contracts";
    }
  }

  record Term(Condition condition, BigInteger weight) {}

  /** No condition of the sum is the zero form. */
  record Impossible(List<Term> sum) implements CellTree {
    @Override
    public Stream<Condition> needs() {
      return sum.stream().map(Term::condition);
    }

    @Override
    public String text(List<Condition> conditions, List<Integer> known) {
      Term first = sum.get(0);
      return Syntax.apply(
          ".impossible " + conditions.indexOf(first.condition()) + " " + first.weight(),
          Syntax.list(
              sum.subList(1, sum.size()),
              term -> "(" + conditions.indexOf(term.condition()) + ", " + term.weight() + ")"));
    }
  }

  /** A part that has a lemma of its own. */
  record Proved(int part, List<Condition> assumed) implements CellTree {
    @Override
    public Stream<Condition> needs() {
      return assumed.stream();
    }

    @Override
    public String text(List<Condition> conditions, List<Integer> known) {
      known.add(part);
      return "(.proved " + (known.size() - 1) + ")";
    }
  }
}
