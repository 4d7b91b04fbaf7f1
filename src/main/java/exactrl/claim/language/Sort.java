package exactrl.claim.language;

import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.catalog.Type;
import java.util.Arrays;
import java.util.List;

/** The type of a claim's variable or expression. */
public enum Sort {
  SCALAR("scalar", "a number"),
  VECTOR("vector", "a vector"),
  MATRIX("matrix", "a matrix"),
  STATE("state", "a state"),
  BOOLEAN("boolean", "true or false"),
  /** 0, 1, 2, ...: steps, or a budget. */
  COUNT("count", "a count"),
  /** The number of arms N, which all the claim's joint values share. */
  ARMS("arms", "a count"),
  ARM("arm", "an arm"),
  JOINT_STATE("jointState", "a joint state"),
  JOINT_VECTOR("jointVector", "a vector over joint states"),
  /** As a variable, a table of any reals. */
  POLICY("policy", "a policy"),
  /** A vector of multiples of 1/N that is a distribution. */
  CONFIGURATION("configuration", "a vector"),
  /** The number of actions, which all the claim's actions and histories share. */
  ACTIONS("actions", "a count"),
  ACTION("action", "an action"),
  HISTORY("history", "a history"),
  /** A variant's name. No variable has this type. */
  WORD("", "a word"),
  /** A definition's result, or a part of one, whose shape is known only once it is computed. */
  COMPOUND("", "a compound result");

  private final String keyword;
  private final String description;

  Sort(String keyword, String description) {
    this.keyword = keyword;
    this.description = description;
  }

  /** The type that a file names so. */
  public static Sort named(String keyword) {
    List<Sort> declarable = Arrays.stream(values()).filter(s -> !s.keyword.isEmpty()).toList();
    return declarable.stream()
        .filter(sort -> sort.keyword.equals(keyword))
        .findFirst()
        .orElseThrow(
            () ->
                new InvalidInputException(
                    "",
                    Names.unknown(
                        "type", keyword, declarable.stream().map(Sort::keyword).toList())));
  }

  static Sort of(Type type) {
    return type == Type.FLAG ? BOOLEAN : valueOf(type.name());
  }

  /** The name in a file; empty if no variable can have this type. */
  public String keyword() {
    return keyword;
  }

  /** How a value of this type is held. */
  public Type type() {
    return switch (this) {
      case BOOLEAN -> Type.FLAG;
      case ARMS, ARM, ACTIONS, ACTION -> Type.COUNT;
      case CONFIGURATION -> Type.VECTOR;
      default -> Type.valueOf(name());
    };
  }

  /** The size that values of this type depend on, apart from that of S; or else this type. */
  Sort dimension() {
    return switch (this) {
      case ARM, JOINT_STATE, JOINT_VECTOR, POLICY, CONFIGURATION -> ARMS;
      case ACTION, HISTORY -> ACTIONS;
      default -> this;
    };
  }

  /** The type that a variable of this type has in an expression. */
  Sort inExpression() {
    return switch (this) {
      case ARMS, ACTIONS -> COUNT;
      case CONFIGURATION -> VECTOR;
      default -> this;
    };
  }

  boolean isIndex() {
    return this == STATE || this == ARM || this == ACTION;
  }

  boolean isVector() {
    return this == VECTOR || this == JOINT_VECTOR;
  }

  boolean isNumeric() {
    return this == SCALAR || this == COUNT || this == COMPOUND;
  }

  String description() {
    return description;
  }
}
