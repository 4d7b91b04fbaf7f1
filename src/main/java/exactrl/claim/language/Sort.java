package exactrl.claim.language;

import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.catalog.Parameter;
import exactrl.catalog.Role;
import exactrl.catalog.Type;
import java.util.List;
import java.util.stream.Stream;

/** What a variable ranges over. In an expression it has that range's {@link Type}. */
public enum Sort {
  SCALAR("scalar", Type.SCALAR),
  VECTOR("vector", Type.VECTOR),
  MATRIX("matrix", Type.MATRIX),
  STATE("state", Type.STATE),
  BOOLEAN("boolean", Type.FLAG),
  /** 0, 1, 2, ...: steps, or a budget. */
  COUNT("count", Type.COUNT),
  /** The number of arms N, which all the joint values share. */
  ARMS("arms", Type.COUNT, Role.ARMS),
  ARM("arm", Type.ARM),
  JOINT_STATE("jointState", Type.JOINT_STATE),
  JOINT_VECTOR("jointVector", Type.JOINT_VECTOR),
  /** A table of any reals. */
  POLICY("policy", Type.POLICY),
  /** A vector of multiples of 1/N that is a distribution. */
  CONFIGURATION("configuration", Type.VECTOR),
  /** The number of actions, which all the actions and histories share. */
  ACTIONS("actions", Type.COUNT, Role.ACTIONS),
  ACTION("action", Type.ACTION),
  HISTORY("history", Type.HISTORY);

  private final String keyword;
  private final Type type;
  private final Role role;

  Sort(String keyword, Type type) {
    this(keyword, type, Role.NONE);
  }

  Sort(String keyword, Type type, Role role) {
    this.role = role;
    this.keyword = keyword;
    this.type = type;
  }

  /** The range that a file names so. */
  public static Sort named(String keyword) {
    List<String> keywords = Stream.of(values()).map(Sort::keyword).toList();
    if (!keywords.contains(keyword)) {
      throw new InvalidInputException("", Names.unknown("type", keyword, keywords));
    }
    return values()[keywords.indexOf(keyword)];
  }

  /** The name in a file. */
  public String keyword() {
    return keyword;
  }

  public Type type() {
    return type;
  }

  /** Whether its one value is a size of the case. */
  public boolean isDimension() {
    return role.isDimension();
  }

  /** A definition's parameter that ranges over this. */
  public Parameter parameter(String name) {
    return Parameter.required(name, type).as(role);
  }
}
