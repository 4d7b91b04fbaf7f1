package exactrl.claim.language;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Names;
import exactrl.catalog.Value;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.antlr.v4.runtime.Token;

/** The names in scope while a statement is compiled, and the work that its evaluation takes. */
final class Symbols<T> {
  /** Operations in one evaluation at the largest size, with abbreviations written out. */
  static final long MAX_WORK = 1_000_000;

  /** Variables, and also abbreviations, in one claim. */
  static final int MAX_NAMES = 32;

  /** An expression, the variables that it reads, and the work that it takes. */
  record Measured<T>(Code<T> code, BitSet reads, double work) {}

  private final Statement statement;
  private final Shape largest;
  private final Map<String, Measured<T>> named = new LinkedHashMap<>();
  private final Map<String, Integer> bound = new LinkedHashMap<>();
  private BitSet reads = new BitSet();
  private int slots;
  private double repeats = 1;
  private double work;

  Symbols(Statement statement, Shape largest) {
    this.statement = statement;
    this.largest = largest;
    Limits.require("forall", "the number of variables", statement.variables().size(), MAX_NAMES);
    Limits.require("let", "the number of names", statement.abbreviations().size(), MAX_NAMES);
    Code<T> states = new Code<>(Sort.COUNT, frame -> new Value.Whole<>(frame.shape.states()));
    named.put("states", new Measured<>(states, new BitSet(), 0));
    statement.variables().forEach(this::declare);
  }

  private void declare(String name, Sort sort) {
    String place = "forall." + name;
    requireName(place, name);
    if (sort.keyword().isEmpty()) {
      throw new InvalidInputException(place, "no variable can be " + sort.description());
    }
    if (!has(sort)) {
      throw new InvalidInputException(place, lacking(sort));
    }
    if ((sort == Sort.ARMS || sort == Sort.ACTIONS) && statement.sorts().indexOf(sort) != slots) {
      throw new InvalidInputException(place, "a claim has one variable of type " + sort.keyword());
    }
    int slot = slots++;
    BitSet itself = new BitSet();
    itself.set(slot);
    named.put(name, new Measured<>(read(sort.inExpression(), slot), itself, 0));
  }

  /** An abbreviation is computed when it is first used, so a hypothesis can guard it. */
  void abbreviate(String name, Measured<T> meaning) {
    requireName("", name);
    if (statement.variables().containsKey(name)) {
      throw new InvalidInputException("", Names.quote(name) + " is already a variable");
    }
    int slot = slots++;
    Code<T> code = meaning.code();
    Code<T> once =
        new Code<>(
            code.sort(),
            frame -> {
              if (frame.slots[slot] == null) {
                frame.slots[slot] = code.value(frame);
              }
              return frame.slots[slot];
            });
    named.put(name, new Measured<>(once, meaning.reads(), meaning.work()));
  }

  Code<T> use(Token name) {
    Measured<T> meaning = named.get(name.getText());
    if (meaning == null) {
      throw Source.error(name, Names.unknown("name", name.getText(), named.keySet()));
    }
    reads.or(meaning.reads());
    work += meaning.work();
    return meaning.code();
  }

  /** Compiles a body in which a name runs over the values of an index. It is given the slot. */
  <R> R within(Token name, Sort index, IntFunction<R> body) {
    if (!has(index)) {
      throw Source.error(name, lacking(index));
    }
    Map<String, Measured<T>> outerNames = new LinkedHashMap<>(named);
    Map<String, Integer> outerBound = new LinkedHashMap<>(bound);
    double outerRepeats = repeats;
    int slot = slots++;
    named.put(name.getText(), new Measured<>(read(index, slot), new BitSet(), 0));
    bound.put(name.getText(), slot);
    repeats *= Math.max(1, largest.range(index));
    R result = body.apply(slot);
    repeats = outerRepeats;
    named.clear();
    named.putAll(outerNames);
    bound.clear();
    bound.putAll(outerBound);
    return result;
  }

  Measured<T> measure(Supplier<Code<T>> compilation) {
    reads = new BitSet();
    work = 0;
    Code<T> code = compilation.get();
    Limits.require("", "the number of operations in one evaluation", (long) work, MAX_WORK);
    return new Measured<>(code, (BitSet) reads.clone(), work);
  }

  /** Counts operations at the present depth of sums and quantifiers. */
  void charge(double operations) {
    work += repeats * operations;
  }

  Shape largest() {
    return largest;
  }

  Map<String, Integer> bound() {
    return new LinkedHashMap<>(bound);
  }

  int slots() {
    return slots;
  }

  /** Whether the claim declares the size that values of this type depend on. */
  boolean has(Sort sort) {
    return sort.dimension() == sort || statement.declares(sort.dimension());
  }

  static String lacking(Sort sort) {
    return sort.dimension() == Sort.ARMS
        ? "this needs the number of arms; add a variable such as 'N: arms'"
        : "this needs the number of actions; add a variable such as 'A: actions'";
  }

  private static <T> Code<T> read(Sort sort, int slot) {
    return new Code<>(sort, frame -> frame.slots[slot]);
  }

  private static void requireName(String place, String name) {
    if (!Source.isName(name)) {
      throw new InvalidInputException(
          place,
          Names.quote(name) + " cannot be a name; use letters, digits and _, and no keyword");
    }
  }
}
