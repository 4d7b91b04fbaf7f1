package exactrl.claim.language;

import exactrl.Names;
import exactrl.catalog.Value;
import exactrl.claim.grammar.FormulaParser.BindingContext;
import exactrl.field.Field;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;

/** Compiles sum(x -> ...), and the other forms that run over states, arms or actions. */
final class Binders<T> {
  static final List<String> NAMES =
      List.of("sum", "product", "forall", "exists", "min", "max", "vector", "matrix");
  private static final List<String> RANGES = List.of("states", "arms", "actions", "jointStates");
  private static final List<Sort> INDICES =
      List.of(Sort.STATE, Sort.ARM, Sort.ACTION, Sort.JOINT_STATE);

  /** A body, and the slot of the variable that runs in it. */
  private record Loop<T>(Sort index, int slot, Code<T> body) {
    int size(Frame<T> frame) {
      return frame.shape.range(index);
    }

    /** Moves the variable to its i-th value. */
    Code<T> at(Frame<T> frame, int i) {
      frame.slots[slot] =
          index == Sort.JOINT_STATE
              ? Value.wholes(frame.shape.jointSpace().tuple(i))
              : new Value.Whole<>(i);
      return body;
    }
  }

  private final Compiler<T> compiler;
  private final Field<T> field;

  Binders(Compiler<T> compiler, Field<T> field) {
    this.compiler = compiler;
    this.field = field;
  }

  Code<T> compile(BindingContext form) {
    String binder = form.binder.getText();
    return switch (binder) {
      case "forall" -> quantifier(loop(form, Sort.BOOLEAN), false);
      case "exists" -> quantifier(loop(form, Sort.BOOLEAN), true);
      case "sum" -> sum(form);
      case "product" -> fold(loop(form, Sort.SCALAR), field::multiply, field.one());
      case "min" -> fold(loop(form, Sort.SCALAR), field::min, field.zero());
      case "max" -> fold(loop(form, Sort.SCALAR), field::max, field.zero());
      case "vector" -> vector(form);
      case "matrix" -> matrix(form);
      default -> throw Source.error(form, Names.unknown("binder", binder, NAMES));
    };
  }

  private Loop<T> loop(BindingContext form, Sort body) {
    String range = form.range == null ? "states" : form.range.getText();
    if (!RANGES.contains(range)) {
      throw Source.error(form.range, Names.unknown("range", range, RANGES));
    }
    Sort index = INDICES.get(RANGES.indexOf(range));
    return compiler
        .symbols()
        .within(
            form.bound,
            index,
            slot -> new Loop<>(index, slot, compiler.expect(form.expression(), body)));
  }

  private Code<T> quantifier(Loop<T> loop, boolean deciding) {
    return Code.truth(
        frame -> {
          for (int i = 0, size = loop.size(frame); i < size; i++) {
            if (loop.at(frame, i).holds(frame) == deciding) {
              return deciding;
            }
          }
          return !deciding;
        });
  }

  private Code<T> sum(BindingContext form) {
    Loop<T> loop = loop(form, Sort.COMPOUND);
    if (loop.body().sort() != Sort.VECTOR) {
      Code<T> term = compiler.convert(form.expression(), loop.body(), Sort.SCALAR);
      return fold(new Loop<>(loop.index(), loop.slot(), term), field::add, field.zero());
    }
    return new Code<>(
        Sort.VECTOR,
        frame -> {
          Vector<T> sum = field.vector(frame.shape.states(), x -> field.zero());
          for (int i = 0, size = loop.size(frame); i < size; i++) {
            sum = sum.plus(loop.at(frame, i).vector(frame));
          }
          return new Value.Numbers<>(sum);
        });
  }

  private Code<T> fold(Loop<T> loop, BinaryOperator<T> operation, T ofNothing) {
    return new Code<>(
        Sort.SCALAR,
        frame -> {
          int size = loop.size(frame);
          T result = size == 0 ? ofNothing : loop.at(frame, 0).number(frame);
          for (int i = 1; i < size; i++) {
            result = operation.apply(result, loop.at(frame, i).number(frame));
          }
          return new Value.Scalar<>(result);
        });
  }

  private Code<T> vector(BindingContext form) {
    Loop<T> loop = loop(form, Sort.SCALAR);
    if (loop.index() != Sort.STATE && loop.index() != Sort.JOINT_STATE) {
      throw Source.error(form.range, "a vector runs over states or jointStates");
    }
    return new Code<>(
        loop.index() == Sort.STATE ? Sort.VECTOR : Sort.JOINT_VECTOR,
        frame ->
            new Value.Numbers<>(
                field.vector(loop.size(frame), i -> loop.at(frame, i).number(frame))));
  }

  private Code<T> matrix(BindingContext form) {
    Loop<T> loop = loop(form, Sort.VECTOR);
    if (loop.index() != Sort.STATE) {
      throw Source.error(form.range, "a matrix has a row for each state");
    }
    return new Code<>(
        Sort.MATRIX,
        frame -> {
          List<Vector<T>> rows = new ArrayList<>();
          for (int x = 0; x < loop.size(frame); x++) {
            rows.add(loop.at(frame, x).vector(frame));
          }
          return new Value.Table<>(field.matrix(rows));
        });
  }
}
