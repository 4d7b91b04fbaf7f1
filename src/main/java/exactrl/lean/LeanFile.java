package exactrl.lean;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The module that is written for one input file. */
final class LeanFile {
  private static final String TEMPLATE =
      """
      import Exactrl

      %s

      -- The kernel evaluates long terms, one theorem at a time to bound its memory. A statement need
      -- not use all its variables.
      set_option maxRecDepth 1000000
      set_option maxHeartbeats 0
      set_option synthInstance.maxSize 100000
      set_option Elab.async false
      set_option linter.unusedVariables false

      namespace Exactrl.%s
      noncomputable section

      %s

      %s

      end
      end Exactrl.%2$s
      """;

  private final String name;
  private final String source;
  private final List<String> declarations = new ArrayList<>();
  private final Set<String> theorems = new LinkedHashSet<>();
  private CheckingCost cost = CheckingCost.MODULE;

  /**
   * @param name letters and digits
   * @param source the path of the input
   */
  LeanFile(String name, String source) {
    this.name = name;
    this.source = source;
  }

  String module() {
    return "Results." + name;
  }

  String path() {
    return "Results/" + name + ".lean";
  }

  String source() {
    return source;
  }

  /** The full names of the results. Lemmas are not among them. */
  List<String> theorems() {
    return theorems.stream().map(theorem -> "Exactrl." + module() + "." + theorem).toList();
  }

  CheckingCost cost() {
    return cost;
  }

  void charge(CheckingCost more) {
    cost = cost.then(more.requireFeasible());
  }

  /** Adds Lean text as it is. */
  void add(String text) {
    declarations.add(text.stripTrailing());
  }

  /** Adds a declaration, under our own description. */
  void declare(String description, String text) {
    add("/-- " + description + " -/\n" + text);
  }

  /**
   * Adds a result, whose axioms the build prints.
   *
   * @param remark any text
   * @param title any text, from which the name is made
   * @param rest what follows the name
   */
  void theorem(String remark, String title, String rest) {
    String stem = String.join("_", Syntax.words(title));
    String unique = stem;
    for (int copy = 2; !theorems.add(unique); copy++) {
      unique = stem + "_" + copy;
    }
    add(Syntax.comment(remark) + "\ntheorem " + unique + " " + rest);
  }

  String text() {
    return TEMPLATE.formatted(
        Syntax.comment("From " + source),
        module(),
        String.join("\n\n", declarations),
        theorems.stream().map("#print axioms "::concat).collect(Collectors.joining("\n")));
  }
}
