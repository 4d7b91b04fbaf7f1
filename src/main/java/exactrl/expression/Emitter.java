package exactrl.expression;

import static exactrl.expression.Code.FRAME;
import static exactrl.expression.Code.block;
import static exactrl.expression.Operands.FIELD;
import static exactrl.expression.Operands.apply;
import static exactrl.expression.Operands.equal;
import static exactrl.expression.Operands.held;
import static exactrl.expression.Operands.keep;
import static exactrl.expression.Operands.quotient;
import static exactrl.expression.Operands.unwrap;
import static exactrl.expression.Operands.wrap;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.expression.Code.Slot;
import exactrl.expression.Expression.Abbreviation;
import exactrl.expression.Expression.Assignment;
import exactrl.expression.Expression.Binary;
import exactrl.expression.Expression.Binding;
import exactrl.expression.Expression.Call;
import exactrl.expression.Expression.Conditional;
import exactrl.expression.Expression.Conversion;
import exactrl.expression.Expression.Entry;
import exactrl.expression.Expression.Extent;
import exactrl.expression.Expression.Fold;
import exactrl.expression.Expression.Literal;
import exactrl.expression.Expression.Local;
import exactrl.expression.Expression.Member;
import exactrl.expression.Expression.Negation;
import exactrl.expression.Expression.Variable;
import exactrl.expression.Expression.Visitor;
import exactrl.expression.Expression.With;
import exactrl.field.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Translates an expression into the body of one method. It decides the order of evaluation, and
 * leaves each operation to the {@link Field} or to {@link Operations}.
 */
final class Emitter implements Visitor<Code> {
  /** The JIT compiler leaves a very long method alone. */
  private static final int MOST_INLINED = 300;

  private final FrameClass owner;
  private final boolean traced;

  /** Whether the expression is the body of another definition, written into its caller. */
  private final boolean inlined;

  private final Map<Expression, Slot> slots = new HashMap<>();
  private final List<Code> prologue = new ArrayList<>();
  private final Deque<Local> indices = new ArrayDeque<>();

  /** How many more nodes of other definitions may be written into this method. */
  private int room;

  private Emitter(FrameClass owner, boolean traced, boolean inlined, int room) {
    this.owner = owner;
    this.traced = traced;
    this.inlined = inlined;
    this.room = room;
  }

  /**
   * Code that leaves the expression's {@link Value}.
   *
   * @param traced whether it reports the values of calls and of compared terms
   * @param kept whether the value will be used again
   */
  static Code method(FrameClass owner, Expression expression, boolean traced, boolean kept) {
    Emitter emitter = new Emitter(owner, traced, false, MOST_INLINED);
    Code value = expression.accept(emitter);
    Code body = wrap(kept ? keep(value) : value);
    return block(block(emitter.prologue), body);
  }

  @Override
  public Code literal(Literal node) {
    if (node.value() instanceof Value.Scalar<BigRational> scalar) {
      return owner.number(scalar.number());
    } else if (node.value() instanceof Value.Whole<BigRational> whole) {
      return Code.of(whole.number());
    } else if (node.value() instanceof Value.Flag<BigRational> flag) {
      return Code.of(flag.holds());
    }
    return owner.constant(node.value(), Value.class);
  }

  @Override
  public Code extent(Extent node) {
    return FRAME.call("shape").call("extent", owner.constant(node.index(), Type.class));
  }

  @Override
  public Code variable(Variable node) {
    if (!slots.containsKey(node)) {
      prologue.add(
          slot(node).set(unwrap(FRAME.call("variable", Code.of(node.position())), node.type())));
    }
    return slot(node).get();
  }

  @Override
  public Code abbreviation(Abbreviation node) {
    if (!inlined) {
      return unwrap(owner.abbreviation(node), node.type());
    }
    // An inlined body has no frame of its own, so a local variable keeps the value.
    if (!slots.containsKey(node)) {
      slots.put(node, new Slot(Value.class));
      prologue.add(slot(node).set(Code.NULL));
    }
    Slot kept = slot(node);
    Code compute = kept.set(wrap(keep(code(node.meaning()))));
    return unwrap(
        block(FRAME.call("isMissing", kept.get()).choose(compute, block()), kept.get()),
        node.type());
  }

  @Override
  public Code local(Local node) {
    return slot(node).get();
  }

  @Override
  public Code conversion(Conversion node) {
    return convert(code(node.operand()), node.operand().type(), node.type());
  }

  private Code convert(Code code, Type from, Type to) {
    if (from == to || (from.isWhole() && to.isWhole())) {
      return code;
    }
    return from.isWhole()
        ? FIELD.call("of", code.asLong())
        : unwrap(FRAME.call("cast", code, owner.constant(to, Type.class)), to);
  }

  @Override
  public Code negation(Negation node) {
    Code operand = code(node.operand());
    return node.type() == Type.FLAG ? operand.not() : apply("negate", operand);
  }

  @Override
  public Code binary(Binary node) {
    boolean compared = node.operator().isComparison();
    Code a = compared ? term(node.left()) : code(node.left());
    Code b = compared ? term(node.right()) : code(node.right());
    return switch (node.operator()) {
      case AND -> a.and(b);
      case OR -> a.or(b);
      case IMPLIES -> a.not().or(b);
      case IFF, EQUAL -> equal(a, b);
      case UNEQUAL -> equal(a, b).not();
      case LESS -> apply("less", a, b);
      case AT_MOST -> apply("lessOrEqual", a, b);
      case GREATER -> apply("less", b, a);
      case AT_LEAST -> apply("lessOrEqual", b, a);
      case PLUS -> apply("add", a, b);
      case MINUS -> apply("subtract", a, b);
      case TIMES -> apply("multiply", a, b);
      case DIVIDE -> node.type() == Type.SCALAR ? quotient(a, b) : FRAME.call("divide", a, b);
    };
  }

  @Override
  public Code conditional(Conditional node) {
    return code(node.test()).choose(code(node.yes()), code(node.no()));
  }

  @Override
  public Code binding(Binding node) {
    return loop(node, node.index())
        .combining(node.binder(), within(node.index(), () -> code(node.body())));
  }

  @Override
  public Code fold(Fold node) {
    List<Local> carried = node.start().stream().map(Assignment::target).toList();
    List<String> names = carried.stream().map(Local::name).toList();
    return block(
        run(node),
        carried.size() == 1
            ? code(carried.get(0))
            : FRAME.call("compound", owner.constant(names, List.class), values(carried)));
  }

  private Code run(Fold node) {
    return loop(node, node.index())
        .repeating(assign(node.start()), within(node.index(), () -> assign(node.step())));
  }

  @Override
  public Code with(With node) {
    return block(assign(node.names()), code(node.body()));
  }

  @Override
  public Code call(Call node) {
    if (Functions.OF_THE_FIELD.contains(node.definition())) {
      return FIELD.call(
          node.definition().name(), node.parts().stream().map(this::code).toArray(Code[]::new));
    }
    Code result =
        inlined(node)
            .orElseGet(
                () ->
                    unwrap(
                        FRAME.call("call", owner.constant(node, Call.class), values(node.parts())),
                        node.type()));
    return Functions.ALL.contains(node.definition()) ? result : report(node, result);
  }

  /** The body of a small text definition in place of its call, which would take longer than it. */
  private Optional<Code> inlined(Call node) {
    if (!(node.definition().body() instanceof Routine callee) || !callee.canBeInlined(node)) {
      return Optional.empty();
    }
    int size = Expressions.writtenOut(callee.expression(), room + 1);
    if (size > room) {
      return Optional.empty();
    }
    room -= size;
    List<Code> steps = new ArrayList<>();
    List<Variable> parameters = callee.variables(node);
    Emitter inner = new Emitter(owner, false, true, room);
    for (int i = 0; i < parameters.size(); i++) {
      Variable parameter = parameters.get(i);
      Code value = code(node.parts().get(i));
      if (parameter.type().isWhole()) {
        value = FRAME.call("checked", owner.constant(parameter, Variable.class), value);
      }
      steps.add(inner.slot(parameter).set(parameter.type() == Type.SCALAR ? keep(value) : value));
    }
    if (!node.definition().domain().requirements().isEmpty()) {
      Code check =
          FRAME.call("requireDomain", owner.constant(node, Call.class), inner.values(parameters));
      steps.add(FRAME.call("checksCalls").choose(check, block()));
    }

    Code body = inner.code(callee.expression());
    room = Math.min(room, inner.room);
    return Optional.of(block(block(steps), block(inner.prologue), body));
  }

  @Override
  public Code entry(Entry node) {
    if (node.array().type() == Type.VECTOR) {
      Code index = code(node.index());
      return code(node.array())
          .once(vector -> vector.call("get", FRAME.call("inRange", index, vector.call("size"))));
    }
    Code entry = FRAME.call("entry", code(node.array()), code(node.index()));
    return entry.leaves() == Value.class ? unwrap(entry, node.type()) : entry;
  }

  @Override
  public Code member(Member node) {
    if (node.whole() instanceof Fold fold && fold.start().size() > 1) {
      Stream<Local> carried = fold.start().stream().map(Assignment::target);
      return block(
          run(fold),
          code(
              carried.filter(local -> local.name().equals(node.name())).findFirst().orElseThrow()));
    }
    return unwrap(
        FRAME.call("member", code(node.whole()), owner.constant(node.name(), String.class)),
        node.type());
  }

  private Code code(Expression node) {
    return node.accept(this);
  }

  /** A loop's work is counted before it starts. */
  private Loop loop(Expression loop, Local index) {
    Code inside = innerExtent(loop).map(this::code).orElse(Code.of(1));
    Code extent = code(loop.parts().get(0));
    return new Loop(
        slot(index), FRAME.call("rounds", extent, Code.of(Expressions.size(loop)), inside));
  }

  /** The extent of the loop that is this loop's whole body, if it can be known beforehand. */
  private static Optional<Expression> innerExtent(Expression loop) {
    return loop instanceof Binding outer
            && outer.type() != Type.FLAG
            && outer.body() instanceof Binding inner
        ? Optional.of(inner.extent())
            .filter(
                extent ->
                    extent instanceof Variable
                        || extent instanceof Extent
                        || extent instanceof Literal)
        : Optional.empty();
  }

  private Code within(Local index, Supplier<Code> body) {
    indices.addLast(index);
    Code code = body.get();
    indices.removeLast();
    return code;
  }

  private Code assign(List<Assignment> assignments) {
    return block(
        assignments.stream().map(one -> slot(one.target()).set(keep(code(one.value())))).toList());
  }

  private Code values(List<? extends Expression> parts) {
    return Code.listOf(parts.stream().map(part -> wrap(code(part))).toList());
  }

  private Code term(Expression node) {
    if (node instanceof Conversion conversion) {
      return convert(term(conversion.operand()), conversion.operand().type(), node.type());
    }
    return Expressions.constant(node).isPresent() ? code(node) : report(node, code(node));
  }

  private Code report(Expression node, Code code) {
    if (!traced) {
      return code;
    }
    List<Local> bound = List.copyOf(indices);
    Code names = owner.constant(bound.stream().map(Local::name).toList(), List.class);
    Code text = owner.constant(node.text(), String.class);
    return unwrap(FRAME.call("report", text, names, values(bound), wrap(code)), node.type());
  }

  private Slot slot(Expression name) {
    return slots.computeIfAbsent(name, unused -> new Slot(held(name.type())));
  }
}
