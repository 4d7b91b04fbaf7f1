package exactrl.lean;

import exactrl.Work;
import exactrl.analysis.index.Priority;
import exactrl.certificate.Leaf;
import exactrl.lean.CellTree.Condition;
import exactrl.meanfield.Bandit;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Turns the leaves of a {@code contraction} certificate into the tree that Lean checks. Where a
 * word branches into regions, that tree cuts off one range of them after another, in the order of
 * service. It is written in parts, a lemma each, which bounds the kernel's memory.
 */
final class ContractionProof {
  /** Lean computes exactly, so its numbers grow with each letter. */
  private static final int MAX_WORD_LENGTH = 1_000;

  /** A part ends once it has this many products of integers, or this many steps. */
  private static final int PART_PRODUCTS = 5_000;

  private static final int PART_STEPS = 40;

  /** The leaves that follow one word. */
  private static final class Branches {
    final Map<Integer, Branches> inner = new HashMap<>();
    final BitSet contracting = new BitSet();

    /** By the rank of the first region that they exclude. */
    final Map<Integer, Leaf.Impossible> impossible = new HashMap<>();
  }

  /** The cuts around the region of one step. The first and the last region need only one. */
  private record Sides(@Nullable Condition reaches, @Nullable Condition ends) {}

  private final LeanFile file;
  private final IntegerPieces pieces;
  private final int states;
  private final List<Integer> order;
  private final List<Sides> path = new ArrayList<>();
  private int parts;

  private ContractionProof(Bandit model, LeanFile file) {
    this.file = file;
    this.states = model.states();
    // The pieces alone are a theorem, with a few operations for each of their entries.
    file.charge(CheckingCost.ofFractions(3 * Math.pow(states, 3)));
    this.pieces = IntegerPieces.of(model);
    this.order = Priority.choose(model, true).order();
  }

  /** Adds the lemmas to the file, and returns the proof of the rate. */
  static String write(Bandit model, List<Leaf> leaves, LeanFile file) {
    ContractionProof proof = new ContractionProof(model, file);
    Branches root = proof.gather(leaves);
    // In full, since a module may be called Contraction too.
    file.add("open Exactrl.Contraction");
    file.declare("Φ on each region.", "def pieces : Pieces := " + proof.pieces.text());
    file.add(
        """
        theorem describes : Describes pieces (Φ K) (C / 2) ρ :=
          describes_bandit (P0_stochastic K) (P1_stochastic K) (priority_injective K)
            (by decide +kernel) (by decide +kernel)""");
    CellTree tree = proof.branch(root, proof.pieces.identity());
    int whole = proof.lemma(tree, "start " + model.states(), List.of());
    return "converges_of_settled (describes K) (settled%d K) (point_isDist K) (point_fixed K)"
        .formatted(whole);
  }

  private Branches gather(List<Leaf> leaves) {
    Branches root = new Branches();
    for (Leaf leaf : leaves) {
      if (leaf.after().length() >= MAX_WORD_LENGTH) {
        throw Refusal.of("a tree with words of more than " + MAX_WORD_LENGTH + " letters");
      }
      Branches node = root;
      for (int letter : leaf.after().letters()) {
        node = node.inner.computeIfAbsent(letter, unused -> new Branches());
      }
      if (leaf instanceof Leaf.Impossible impossible) {
        node.impossible.put(ranks(impossible).getMin(), impossible);
      } else {
        node.contracting.set(((Leaf.Contracts) leaf).next());
      }
    }
    return root;
  }

  private IntSummaryStatistics ranks(Leaf.Impossible leaf) {
    return leaf.next().stream().mapToInt(order::indexOf).summaryStatistics();
  }

  /** The tree below a word, given the product of its pieces. */
  private CellTree branch(Branches node, List<List<BigInteger>> product) {
    Work.checkTime();
    Deque<UnaryOperator<CellTree>> cuts = new ArrayDeque<>();
    Condition reaches = null;
    for (int rank = 0; ; rank++) {
      Leaf.Impossible excluded = node.impossible.get(rank);
      rank = excluded == null ? rank : ranks(excluded).getMax();
      int state = order.get(rank);
      Condition ends =
          rank == states - 1
              ? null
              : new Condition(IntegerPieces.after(product, pieces.ends().get(state)));
      path.add(new Sides(reaches, ends));
      CellTree here = excluded == null ? step(node, state, product) : impossible(excluded);
      path.remove(path.size() - 1);
      if (ends == null) {
        while (!cuts.isEmpty()) {
          here = cuts.pop().apply(here);
        }
        return here;
      }
      reaches = ends.opposite();
      cuts.push(cut(state, ends, here, reaches));
    }
  }

  private static UnaryOperator<CellTree> cut(
      int state, Condition ends, CellTree byThen, Condition goesOn) {
    return later -> new CellTree.Split(state, ends, byThen, goesOn, later);
  }

  private CellTree step(Branches node, int state, List<List<BigInteger>> before) {
    if (node.contracting.get(state)) {
      return new CellTree.Step(state, new CellTree.Contracts());
    }
    Branches inner = node.inner.get(state);
    if (inner == null) {
      throw Refusal.of("a tree whose leaves overlap");
    }
    List<List<BigInteger>> product = pieces.step(before, state);
    CellTree next = branch(inner, product);
    if (next.steps() >= PART_STEPS || products(next) >= PART_PRODUCTS) {
      List<Condition> assumed = next.needs().distinct().toList();
      String position =
          "⟨%d,\n  %s,\n  %s⟩"
              .formatted(
                  path.size(),
                  IntegerPieces.text(product),
                  IntegerPieces.text(assumed.stream().map(each -> each.form).toList()));
      next = new CellTree.Proved(lemma(next, position, assumed), assumed);
    }
    return new CellTree.Step(state, next);
  }

  /**
   * A side without a cut holds on the whole simplex, so the sum is still nowhere positive without
   * it. An earlier condition has fewer factors of the scale, which its weight makes up for.
   */
  private CellTree impossible(Leaf.Impossible leaf) {
    List<CellTree.Term> sum = new ArrayList<>();
    for (Leaf.Weight weight : leaf.weights()) {
      Sides sides = path.get(weight.step());
      Condition condition = weight.side() == Leaf.Side.REACHES ? sides.reaches() : sides.ends();
      if (condition != null && !condition.isZero()) {
        BigInteger missing = pieces.scale().pow(path.size() - 1 - weight.step());
        sum.add(new CellTree.Term(condition, weight.value().multiply(missing)));
      }
    }
    // If nothing is left, the strict side of a cut was the zero form, and Lean does not come here.
    return sum.isEmpty() ? new CellTree.Contracts() : new CellTree.Impossible(sum);
  }

  /** A step multiplies two matrices, compares all rows of the result, and has its cuts. */
  private double products(CellTree tree) {
    return tree.steps() * 2.0 * states * states * (states + 2);
  }

  /** Adds the lemma for a part, and returns its number. */
  private int lemma(CellTree tree, String position, List<Condition> assumed) {
    List<Integer> known = new ArrayList<>();
    String text = tree.text(assumed, known);
    String settled = "(List.forall_mem_nil _)";
    for (int i = known.size() - 1; i >= 0; i--) {
      settled = "(List.forall_mem_cons.2 ⟨settled%d K, %s⟩)".formatted(known.get(i), settled);
    }
    int part = parts++;
    file.charge(CheckingCost.ofIntegers(products(tree)));
    file.declare("Where a part starts.", "def position" + part + " : Position := " + position);
    file.declare("That part of the tree.", "def tree" + part + " : Tree := " + text);
    file.add(
        """
        theorem settled%d : position%1$d.IsSettled pieces.scale (Φ K) (C / 2) ρ :=
          settled_of_check (describes K) %s tree%1$d (by decide +kernel)"""
            .formatted(part, settled));
    return part;
  }
}
