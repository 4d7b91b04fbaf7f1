package exactrl.expression;

import static exactrl.expression.Code.FRAME;
import static exactrl.expression.Code.block;
import static exactrl.expression.Operands.FIELD;
import static exactrl.expression.Operands.ZERO;
import static exactrl.expression.Operands.apply;
import static exactrl.expression.Operands.equal;
import static exactrl.expression.Operands.keep;

import exactrl.expression.Code.Slot;
import java.util.function.BinaryOperator;

/** The code of one loop, and of what each {@link Binder} makes of its rounds. */
final class Loop {
  private final Slot index;
  private final Code extent;
  private final Slot round = new Slot(int.class);
  private final Slot rounds = new Slot(int.class);

  /** The index holds the round's number, or the joint state that has that rank. */
  Loop(Slot index, Code extent) {
    this.index = index;
    this.extent = extent;
  }

  Code repeating(Code start, Code step) {
    return repeating(start, Code.of(true), step);
  }

  Code combining(Binder binder, Code body) {
    return switch (binder) {
      case SUM ->
          folding(
              body.leaves() == Object.class ? ZERO : FRAME.call("zeros"),
              body,
              (sum, term) -> keep(apply("add", sum, term)));
      case PRODUCT ->
          folding(
              FIELD.call("one"), body, (product, term) -> keep(apply("multiply", product, term)));
      case MIN, MAX ->
          folding(
              ZERO,
              body,
              (best, term) -> isFirst().choose(term, apply(binder.keyword(), best, term)));
      case VECTOR, MATRIX ->
          FIELD.call(
              binder.keyword(),
              folding(
                  FRAME.call("list", rounds.get()),
                  body,
                  (list, term) -> FRAME.call("append", list, term.as(Object.class))));
      case FORALL, EXISTS -> quantifying(Code.of(binder == Binder.FORALL), body);
      case ARGMIN -> choosing(body, (best, term) -> apply("less", term, best));
      case ARGMAX -> choosing(body, (best, term) -> apply("less", best, term));
    };
  }

  private Code folding(Code first, Code body, BinaryOperator<Code> next) {
    Slot result = new Slot(first.leaves());
    return block(
        repeating(result.set(first), body.once(term -> result.set(next.apply(result.get(), term)))),
        result.get());
  }

  /** Stops at the first value that decides. */
  private Code quantifying(Code undecided, Code body) {
    Slot result = new Slot(boolean.class);
    return block(
        repeating(result.set(undecided), equal(result.get(), undecided), result.set(body)),
        result.get());
  }

  private Code choosing(Code body, BinaryOperator<Code> isBeaten) {
    Slot best = new Slot(Object.class);
    Slot chosen = new Slot(int.class);
    Code start = block(chosen.set(FRAME.call("firstOf", rounds.get())), best.set(ZERO));
    Code step =
        body.once(
            term ->
                isFirst()
                    .or(isBeaten.apply(best.get(), term))
                    .choose(block(chosen.set(round.get()), best.set(term)), block()));
    return block(repeating(start, step), indexAt(chosen));
  }

  private Code repeating(Code start, Code goesOn, Code step) {
    return block(
        rounds.set(extent),
        start,
        round.set(Code.of(0)),
        apply("less", round.get(), rounds.get())
            .and(goesOn)
            .repeats(block(index.set(indexAt(round)), step, round.increment())));
  }

  private Code isFirst() {
    return equal(round.get(), Code.of(0));
  }

  private Code indexAt(Slot number) {
    return index.get().leaves() == int.class
        ? number.get()
        : FRAME.call("jointState", number.get());
  }
}
