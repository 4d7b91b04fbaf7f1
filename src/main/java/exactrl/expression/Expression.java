package exactrl.expression;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Definition;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import java.util.List;
import java.util.stream.Stream;

/**
 * A syntax tree whose names are resolved and whose types are checked. Every change of type is a
 * {@link Conversion}, so a node's operands have exactly the types that its operation takes.
 */
public sealed interface Expression {
  Type type();

  /** The operands, in the order in which they are written. An abbreviation has none. */
  default List<Expression> parts() {
    return List.of();
  }

  /** Text that reads back as this expression. */
  default String text() {
    return Printer.print(this);
  }

  /** A number, a truth value or a word, with the text that it was typed as. */
  record Literal(Value<BigRational> value, Type type, String spelling) implements Expression {}

  /** How many values an index of this type takes: the number of states, for example. */
  record Extent(Type index) implements Expression {
    @Override
    public Type type() {
      return Type.COUNT;
    }
  }

  /** A claim's variable or a definition's argument, by its place in their declaration. */
  record Variable(String name, int position, Type type) implements Expression {}

  /** A name from {@code let}. It is computed when first needed, so a condition can guard it. */
  record Abbreviation(String name, Expression meaning, Type type) implements Expression {}

  /** A name that an enclosing node binds. The number tells apart names that are spelt alike. */
  record Local(String name, int number, Type type) implements Expression {}

  /** A whole number as a scalar or as another kind of whole, or a compound result as it must be. */
  record Conversion(Expression operand, Type type) implements Expression {
    @Override
    public List<Expression> parts() {
      return List.of(operand);
    }
  }

  /** Minus a number, a vector or a matrix; or "not", of a truth value. */
  record Negation(Expression operand, Type type) implements Expression {
    @Override
    public List<Expression> parts() {
      return List.of(operand);
    }
  }

  /** Arithmetic, a comparison or a connective. */
  record Binary(Operator operator, Expression left, Expression right, Type type)
      implements Expression {
    @Override
    public List<Expression> parts() {
      return List.of(left, right);
    }
  }

  record Conditional(Expression test, Expression yes, Expression no, Type type)
      implements Expression {
    @Override
    public List<Expression> parts() {
      return List.of(test, yes, no);
    }
  }

  /** A sum, a quantifier or the like, whose index takes {@code extent} values from the first. */
  record Binding(Binder binder, Local index, Expression extent, Expression body, Type type)
      implements Expression {
    @Override
    public List<Expression> parts() {
      return List.of(extent, body);
    }
  }

  /**
   * A loop that makes the assignments of {@code step}, in order, for each value of the index. Its
   * value is that of the one name in {@code start}, or else a compound with a member for each.
   */
  record Fold(Local index, Expression extent, List<Assignment> start, List<Assignment> step)
      implements Expression {
    @Override
    public Type type() {
      return start.size() == 1 ? start.get(0).target().type() : Type.COMPOUND;
    }

    @Override
    public List<Expression> parts() {
      Stream<Expression> values =
          Stream.concat(start.stream(), step.stream()).map(Assignment::value);
      return Stream.concat(Stream.of(extent), values).toList();
    }
  }

  /** A body with names of its own, which are computed first, in order. */
  record With(List<Assignment> names, Expression body, Type type) implements Expression {
    @Override
    public List<Expression> parts() {
      return Stream.concat(names.stream().map(Assignment::value), Stream.of(body)).toList();
    }
  }

  /** A call of one of the catalogue's definitions, or of a function of the language. */
  record Call(Definition definition, List<String> names, List<Expression> parts)
      implements Expression {
    @Override
    public Type type() {
      return definition.result();
    }
  }

  record Entry(Expression array, Expression index, Type type) implements Expression {
    @Override
    public List<Expression> parts() {
      return List.of(array, index);
    }
  }

  record Member(Expression whole, String name, Type type) implements Expression {
    @Override
    public List<Expression> parts() {
      return List.of(whole);
    }
  }

  /** A part of a {@link Fold} or a {@link With}. */
  record Assignment(Local target, Expression value) {}

  /** A translation, which must have an answer for every kind of node. */
  interface Visitor<R> {
    R literal(Literal node);

    R extent(Extent node);

    R variable(Variable node);

    R abbreviation(Abbreviation node);

    R local(Local node);

    R conversion(Conversion node);

    R negation(Negation node);

    R binary(Binary node);

    R conditional(Conditional node);

    R binding(Binding node);

    R fold(Fold node);

    R with(With node);

    R call(Call node);

    R entry(Entry node);

    R member(Member node);
  }

  default <R> R accept(Visitor<R> visitor) {
    if (this instanceof Literal node) {
      return visitor.literal(node);
    } else if (this instanceof Extent node) {
      return visitor.extent(node);
    } else if (this instanceof Variable node) {
      return visitor.variable(node);
    } else if (this instanceof Abbreviation node) {
      return visitor.abbreviation(node);
    } else if (this instanceof Local node) {
      return visitor.local(node);
    } else if (this instanceof Conversion node) {
      return visitor.conversion(node);
    } else if (this instanceof Negation node) {
      return visitor.negation(node);
    } else if (this instanceof Binary node) {
      return visitor.binary(node);
    } else if (this instanceof Conditional node) {
      return visitor.conditional(node);
    } else if (this instanceof Binding node) {
      return visitor.binding(node);
    } else if (this instanceof Fold node) {
      return visitor.fold(node);
    } else if (this instanceof With node) {
      return visitor.with(node);
    } else if (this instanceof Call node) {
      return visitor.call(node);
    } else if (this instanceof Entry node) {
      return visitor.entry(node);
    }
    return visitor.member((Member) this);
  }
}
