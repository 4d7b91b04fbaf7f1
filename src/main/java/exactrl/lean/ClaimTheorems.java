package exactrl.lean;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Catalog;
import exactrl.catalog.Parameter;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.claim.Claim;
import exactrl.claim.Counterexample;
import exactrl.claim.language.Sort;
import exactrl.claim.language.Statement;
import exactrl.claim.language.TypedStatement;
import exactrl.expression.Expression;
import exactrl.expression.Expression.Binding;
import exactrl.expression.Expression.Fold;
import exactrl.expression.Expression.Local;
import exactrl.expression.Expression.With;
import exactrl.expression.Expressions;
import exactrl.expression.Program;
import exactrl.lean.Numbers.Sizes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** States a claim, that it fails at its witness, and so that it does not hold for all values. */
final class ClaimTheorems {
  private final LeanFile file;
  private final Statement statement;
  private final Map<String, Value<BigRational>> witness;
  private final List<Parameter> parameters = new ArrayList<>();
  private final Shape shape;
  private final TypedStatement trees;
  private final List<StabilityProof> stabilities = new ArrayList<>();

  private ClaimTheorems(Counterexample counterexample, Catalog catalog, LeanFile file) {
    Claim claim = counterexample.claim();
    this.file = file;
    this.statement = claim.statement();
    this.witness = counterexample.witness();
    statement.variables().forEach((name, sort) -> parameters.add(sort.parameter(name)));
    Shape given = Signatures.shape(parameters, witness);
    this.shape = new Shape(counterexample.size(), given.arms(), given.actions());
    this.trees = new TypedStatement(statement, catalog.with(claim.definitions()), shape);
  }

  /** For a counterexample that has passed its check. */
  static void write(Counterexample counterexample, Catalog catalog, LeanFile file) {
    ClaimTheorems theorems = new ClaimTheorems(counterexample, catalog, file);
    file.add(Syntax.comment("The counterexample " + counterexample.claim().name()));
    if (counterexample.claim().inDoubles()) {
      theorems.refute(Numbers.DOUBLE);
      theorems.admitExactly();
    } else {
      theorems.refute(Numbers.EXACT);
    }
  }

  private void refute(Numbers numbers) {
    Callees callees = new Callees(file, numbers);
    Translator translator = new Translator(callees, parameters, trees, this::certify);
    List<String> steps = hypotheses(translator, numbers);
    steps.addAll(translator.hypothesis(trees.conclusion()));
    declare(
        "The claim, for one value of each variable.", "Claim", translator, numbers, " →", steps);

    String field = numbers.field(stabilities);
    file.theorem(
        "It fails here.",
        "fails_at_witness",
        field
            + ":\n    ¬ Claim "
            + atWitness(numbers)
            + " := by\n  "
            + callees.evaluation(List.of("Claim"), stabilities));
    List<String> names =
        Signatures.values(parameters).stream().map(each -> Syntax.userName(each.name())).toList();
    file.theorem(
        "So it does not hold for all values.",
        "refuted",
        "%s:\n    ¬ ∀ %s,\n      Claim %s :=\n  fun holds => fails_at_witness %s(by apply holds)"
            .formatted(
                field,
                Signatures.variables(numbers, parameters, translator.inhabited()),
                Signatures.arguments(numbers, parameters, Sizes.VARIABLE, names),
                numbers == Numbers.EXACT ? "K " : ""));
  }

  /** A witness in doubles counts only if the hypotheses held before it was rounded. */
  private void admitExactly() {
    Callees callees = new Callees(file, Numbers.EXACT);
    Translator translator = new Translator(callees, parameters, trees, this::certify);
    List<String> all = hypotheses(translator, Numbers.EXACT);
    if (!all.isEmpty()) {
      declare(
          "The hypotheses, without rounding.", "Hypotheses", translator, Numbers.EXACT, " ∧", all);
      file.theorem(
          "They hold for the numbers that the witness was rounded from.",
          "admitted_exactly",
          Numbers.EXACT.field(stabilities)
              + ":\n    Hypotheses "
              + atWitness(Numbers.EXACT)
              + " := by\n  "
              + callees.evaluation(List.of("Hypotheses"), stabilities));
    }
  }

  /** What the variables' types say beyond Lean's, and then what the claim assumes. */
  private List<String> hypotheses(Translator translator, Numbers numbers) {
    List<String> all = new ArrayList<>();
    statement
        .variables()
        .forEach(
            (name, sort) -> {
              if (sort == Sort.ACTIONS) {
                all.add("(0 < A)");
              } else if (sort == Sort.CONFIGURATION) {
                String configuration = Syntax.userName(name);
                all.add(
                    "(0 < N ∧ ∃ s : %s, ∀ x, %s x = (configuration s : Fin n → K) x)"
                        .formatted(numbers.type(Type.JOINT_STATE, Sizes.VARIABLE), configuration));
              }
            });
    trees.conditions().forEach(each -> all.addAll(translator.hypothesis(each.test())));
    return all;
  }

  private void declare(
      String description,
      String name,
      Translator translator,
      Numbers numbers,
      String connective,
      List<String> parts) {
    Signatures.requireInhabited(translator.inhabited(), shape);
    file.charge(CheckingCost.ofFractions(trees.work()));
    file.declare(
        description,
        "abbrev %s %s : Prop :=\n  %s"
            .formatted(
                name,
                Signatures.binders(numbers, parameters, translator.inhabited()),
                translator.withNames(String.join(connective + "\n  ", parts))));
  }

  private String atWitness(Numbers numbers) {
    Sizes sizes = Sizes.of(shape);
    List<String> terms =
        Signatures.values(parameters).stream()
            .map(each -> "\n      " + numbers.literal(valueOf(each), each.type(), sizes))
            .toList();
    return Signatures.arguments(numbers, parameters, sizes, terms).replace(" \n", "\n");
  }

  private Value<BigRational> valueOf(Parameter parameter) {
    return Objects.requireNonNull(witness.get(parameter.name()));
  }

  /** Finds the certificate for the matrix that a call of IsStableOnTangent has at the witness. */
  private void certify(Expression.Call call) {
    Expression matrix = call.parts().get(0);
    if (matrix.type() != Type.MATRIX || hasFreeLocal(matrix)) {
      throw Refusal.of("'IsStableOnTangent' of a matrix that depends on an index or a 'with'");
    }
    Value<BigRational> value;
    try {
      List<Value<BigRational>> values = parameters.stream().map(this::valueOf).toList();
      value = Program.of(List.of(matrix)).in(EXACT, true).start(shape, values).value(0);
    } catch (IllegalArgumentException | ArithmeticException e) {
      throw Refusal.of("'IsStableOnTangent' of a matrix that has no value at the witness");
    }
    StabilityProof proof = StabilityProof.of(((Value.Table<BigRational>) value).matrix());
    file.charge(proof.cost());
    stabilities.add(proof);
  }

  private static boolean hasFreeLocal(Expression root) {
    List<Expression> nodes = Expressions.nodes(root);
    Set<Local> bound = new HashSet<>();
    for (Expression node : nodes) {
      if (node instanceof Binding binding) {
        bound.add(binding.index());
      } else if (node instanceof With with) {
        with.names().forEach(each -> bound.add(each.target()));
      } else if (node instanceof Fold fold) {
        bound.add(fold.index());
        fold.start().forEach(each -> bound.add(each.target()));
        fold.step().forEach(each -> bound.add(each.target()));
      }
    }
    return nodes.stream().anyMatch(node -> node instanceof Local && !bound.contains(node));
  }
}
