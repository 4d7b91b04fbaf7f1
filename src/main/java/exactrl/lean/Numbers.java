package exactrl.lean;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Doubles;
import exactrl.field.Fields;
import exactrl.field.Rationals;
import exactrl.io.json.Json;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The two kinds of number that a statement can be about, with Lean's types and literals for each.
 */
enum Numbers {
  /** Any ordered field K. Literals are rationals. */
  EXACT("K", "", "User."),
  /** Lean's Float. Literals are the nearest doubles. */
  DOUBLE("Float", "Double.", "UserDouble.");

  final String type;

  /** The namespace of the library's functions on these numbers. */
  final String library;

  /** The namespace of users' definitions. */
  final String user;

  Numbers(String type, String library, String user) {
    this.type = type;
    this.library = library;
    this.user = user;
  }

  /** The sizes of a statement, as numerals or as the names of variables. */
  record Sizes(String states, String arms, String actions) {
    static final Sizes VARIABLE = new Sizes("n", "N", "A");

    static Sizes of(Shape shape) {
      return new Sizes("" + shape.states(), "" + shape.arms(), "" + shape.actions());
    }

    /** How many values a state, an arm or an action has. */
    String of(Type index) {
      return index == Type.ARM ? arms : index == Type.ACTION ? actions : states;
    }
  }

  /** The types of an array's indices; none for any other type. */
  List<String> indices(Type array, Sizes sizes) {
    String state = "Fin " + sizes.states();
    return switch (array) {
      case VECTOR -> List.of(state);
      case MATRIX -> List.of(state, state);
      case JOINT_STATE -> List.of("Fin " + sizes.arms());
      case JOINT_VECTOR -> List.of("(" + type(Type.JOINT_STATE, sizes) + ")");
      case POLICY ->
          List.of("(" + type(Type.JOINT_STATE, sizes) + ")", "(Fin " + sizes.arms() + " → Bool)");
      default -> List.of();
    };
  }

  String type(Type of, Sizes sizes) {
    return switch (of) {
      case SCALAR, VECTOR, MATRIX, JOINT_VECTOR, POLICY ->
          indices(of, sizes).stream().map(index -> index + " → ").collect(Collectors.joining())
              + type;
      case JOINT_STATE -> {
        if (this == DOUBLE) {
          throw Refusal.of("a statement about many arms in doubles");
        }
        yield "Fin " + sizes.arms() + " → Fin " + sizes.states();
      }
      case STATE, ARM, ACTION -> "Fin " + sizes.of(of);
      case COUNT -> "Nat";
      case FLAG -> "Bool";
      default -> throw Refusal.of(of.description());
    };
  }

  /** The binders of a theorem's field, which must be Archimedean for a matrix to be unstable. */
  String field(List<StabilityProof> stabilities) {
    boolean stable = stabilities.stream().allMatch(StabilityProof::stable);
    return this == DOUBLE
        ? ""
        : "(K : Type) [OrderedField K] " + (stable ? "" : "[Archimedean K] ");
  }

  /** A whole number, from a term of type Nat. */
  String ofNat(String term) {
    return this == EXACT ? "(ofRat (" + term + " : Nat) : K)" : Syntax.apply("Float.ofNat", term);
  }

  String number(BigRational number) {
    return this == EXACT
        ? "(ofRat " + Syntax.rational(number) + " : K)"
        : "(" + decimal(number) + " : Float)";
  }

  /** A value with its type, as an argument. */
  String literal(Value<BigRational> value, Type of, Sizes sizes) {
    String ascription = " : " + type(of, sizes) + ")";
    return switch (of) {
      case SCALAR -> number(scalar(value));
      case FLAG -> String.valueOf(Values.content(value));
      case VECTOR -> "(" + lifted("ofVector", "vector " + entries(value)) + ascription;
      case MATRIX -> "(" + lifted("ofMatrix", "matrix " + rows(value)) + ascription;
      case JOINT_VECTOR -> "(" + lifted("ofVector", "jointVector " + entries(value)) + ascription;
      case POLICY -> "(" + policy(value, sizes) + ascription;
      case JOINT_STATE ->
          items(value).isEmpty()
              ? "(Fin.elim0" + ascription
              : "(vector " + entries(value) + ascription;
      default -> "(" + Rationals.format(scalar(value)) + ascription;
    };
  }

  private String policy(Value<BigRational> value, Sizes sizes) {
    if (value instanceof Value.Struct<BigRational> struct) {
      Arguments<BigRational> index = Arguments.of(Fields.EXACT, struct.members());
      return "indexPolicy "
          + literal(index.get("priority"), Type.VECTOR, sizes)
          + " "
          + index.whole("budget");
    }
    return lifted("ofMatrix", "policyTable " + rows(value));
  }

  private String lifted(String embedding, String data) {
    return this == EXACT ? embedding + " (" + data + ")" : data;
  }

  private String rows(Value<BigRational> table) {
    return Syntax.list(items(table), this::entries);
  }

  private String entries(Value<BigRational> list) {
    return Syntax.list(
        items(list),
        item -> this == EXACT ? Rationals.format(scalar(item)) : decimal(scalar(item)));
  }

  private static List<Value<BigRational>> items(Value<BigRational> list) {
    return Values.items(list).orElseThrow();
  }

  private static BigRational scalar(Value<BigRational> value) {
    if (value instanceof Value.Scalar<BigRational> scalar) {
      return scalar.number();
    } else if (value instanceof Value.Whole<BigRational> whole) {
      return Rationals.of(whole.number());
    }
    throw Refusal.of("a value that is not a rational number");
  }

  /** Digits that Lean reads back as the nearest double. */
  private static String decimal(BigRational number) {
    double nearest = Doubles.nearest(number);
    if (Double.isInfinite(nearest)) {
      throw Refusal.of("a number beyond the range of doubles");
    }
    return Json.line(nearest);
  }

  /** Two values of one type are equal, entry by entry. */
  String equal(String left, String right, Type of, Sizes sizes) {
    if (of == Type.FLAG) {
      return "(" + left + " ↔ " + right + ")";
    }
    String sign = this == DOUBLE && !of.isWhole() ? " == " : " = ";
    String equation =
        eachEntry("∀ %s,", of, sizes, at -> "(" + at.apply(left) + sign + at.apply(right) + ")");
    return sign.equals(" == ") && of == Type.SCALAR ? "(" + equation + " = true)" : equation;
  }

  /** The array whose entries are computed from those of others, or that formula for a scalar. */
  String entrywise(Type of, Sizes sizes, Function<UnaryOperator<String>, String> entry) {
    return eachEntry("fun %s =>", of, sizes, entry);
  }

  private String eachEntry(
      String binder, Type of, Sizes sizes, Function<UnaryOperator<String>, String> entry) {
    List<String> indices = indices(of, sizes);
    if (indices.isEmpty()) {
      return entry.apply(array -> array);
    }
    boolean one = indices.size() == 1;
    String names = "(i : " + indices.get(0) + ")" + (one ? "" : " (j : " + indices.get(1) + ")");
    String body = entry.apply(array -> Syntax.apply(array, one ? "i" : "i j"));
    return "(" + binder.formatted(names) + " " + body + ")";
  }
}
