package exactrl.lean;

import static exactrl.lean.Syntax.apply;

import exactrl.catalog.Type;
import exactrl.expression.Binder;
import exactrl.expression.Expression;
import exactrl.expression.Expression.Assignment;
import exactrl.expression.Expression.Binding;
import exactrl.expression.Expression.Fold;
import exactrl.expression.Expression.Local;
import exactrl.lean.Needs.Partial;
import exactrl.lean.Numbers.Sizes;
import java.util.List;
import java.util.stream.Collectors;

/** The part of a {@link Translator} that writes sums, quantifiers, folds and their kin. */
final class Loops {
  private final Translator translator;
  private final Needs needs;
  private final Numbers numbers;

  Loops(Translator translator, Needs needs, Numbers numbers) {
    this.needs = needs;
    this.translator = translator;
    this.numbers = numbers;
  }

  /**
   * An index and its values.
   *
   * @param list those values, in order
   * @param bound what follows ∀ or ∃
   */
  private record Range(String name, String type, String size, String list, String bound) {
    String function(String body) {
      return "(fun (" + name + " : " + type + ") => " + body + ")";
    }
  }

  private Range range(Local index, Expression extent) {
    String name = translator.name(index);
    String type = numbers.type(index.type(), Sizes.VARIABLE);
    String size = translator.term(extent);
    String counted = apply("List.range", size);
    return index.type() == Type.COUNT
        ? new Range(name, type, size, counted, name + " ∈ " + counted + ", ")
        : new Range(
            name, type, size, "(elements : List (" + type + "))", name + " : " + type + ", ");
  }

  String binding(Binding node) {
    Range range = range(node.index(), node.extent());
    Partial each = translator.partial(node.body());
    String body = each.term();
    needs.addUnder("∀ " + range.bound() + stillOpen(node, range, body), each.needs());
    return switch (node.binder()) {
      case FORALL -> "(∀ " + range.bound() + body + ")";
      case EXISTS -> "(∃ " + range.bound() + body + ")";
      case VECTOR, MATRIX -> range.function(body);
      case SUM ->
          numbers.entrywise(
              node.type(),
              Sizes.VARIABLE,
              at ->
                  node.index().type() == Type.COUNT
                      ? apply("sumOver", range.list(), range.function(at.apply(body)))
                      : "(∑ " + range.bound() + at.apply(body) + ")");
      case PRODUCT -> apply("productOver", range.list(), range.function(body));
      case MIN, MAX -> {
        String combine = numbers.library + (node.binder() == Binder.MIN ? "min" : "max");
        yield apply("reduceOver", combine, range.list(), range.function(body));
      }
      case ARGMIN, ARGMAX -> {
        requireOrdered(node.index(), "an argmin or argmax");
        needs.addInhabited(node.index().type());
        needs.addUnder("", List.of("0 < " + range.size()));
        String value = node.binder() == Binder.ARGMIN ? "-" + body : body;
        yield apply("argmaxOver", range.list(), range.function(value));
      }
    };
  }

  /** A quantifier stops at the first index that settles it, and needs no value after that. */
  private static String stillOpen(Binding node, Range range, String body) {
    if (node.binder() != Binder.FORALL && node.binder() != Binder.EXISTS) {
      return "";
    }
    String unsettled = node.binder() == Binder.FORALL ? body : "¬ " + body;
    return "(∀ earlier ∈ %s, let %s := earlier; %s) → "
        .formatted(before(node.index(), range), range.name(), unsettled);
  }

  /** The values of the index that come before its present one. */
  private static String before(Local index, Range range) {
    String place =
        switch (index.type()) {
          case COUNT -> range.name();
          case JOINT_STATE -> apply("rank", range.name());
          default -> apply("Fin.val", range.name());
        };
    return apply("List.take", place, range.list());
  }

  /** The value of the one name that it carries, or a tuple of several. */
  String fold(Fold node) {
    requireOrdered(node.index(), "a fold");
    Range range = range(node.index(), node.extent());
    List<Local> carried = node.start().stream().map(Assignment::target).toList();
    String tuple =
        carried.stream().map(translator::name).collect(Collectors.joining(", ", "(", ")"));
    String type =
        carried.stream()
            .map(local -> "(" + numbers.type(local.type(), Sizes.VARIABLE) + ")")
            .collect(Collectors.joining(" × "));
    String unpack =
        carried.stream()
            .map(
                local ->
                    "let "
                        + translator.name(local)
                        + " := "
                        + member("state", node, local.name())
                        + "; ")
            .collect(Collectors.joining());
    String start = "(" + translator.assign(node.start()) + tuple + ")";
    Partial lets = needs.apart(() -> translator.assign(node.step()));
    String step =
        "(fun (state : " + type + ") => " + range.function(unpack + lets.term() + tuple) + ")";
    String soFar = apply("fold", before(node.index(), range), start, step);
    needs.addUnder("∀ " + range.bound() + "let state := " + soFar + "; " + unpack, lets.needs());
    return apply("fold", range.list(), start, step);
  }

  /** One of the names that a fold carries, from its value. */
  static String member(String value, Fold fold, String name) {
    List<String> names = fold.start().stream().map(first -> first.target().name()).toList();
    int place = names.indexOf(name);
    return value + ".2".repeat(place) + (place < names.size() - 1 ? ".1" : "");
  }

  /** Definitions.lean leaves the order of the joint states open. */
  private static void requireOrdered(Local index, String what) {
    if (index.type() == Type.JOINT_STATE) {
      throw Refusal.of(what + " over joint states");
    }
  }
}
