package exactrl.expression;

import exactrl.catalog.Arguments;
import exactrl.catalog.Value;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * JVM instructions, inside a method of a {@link Frame}, that leave one value of a class on the
 * stack, or none for {@code void}. All that knows of opcodes in a method's body is here.
 *
 * @param loops whether a loop is among them
 */
record Code(Class<?> leaves, boolean loops, Consumer<Output> write) {
  static final Code FRAME = plain(Frame.class, out -> out.visitVarInsn(Opcodes.ALOAD, 0));
  static final Code NULL = plain(Value.class, out -> out.visitInsn(Opcodes.ACONST_NULL));

  /** The body of one method, which numbers its local variables as it meets them. */
  static final class Output extends MethodVisitor {
    private final Map<Slot, Integer> numbers = new HashMap<>();

    Output(MethodVisitor method) {
      super(Opcodes.ASM9, method);
    }

    private int number(Slot slot) {
      return numbers.computeIfAbsent(slot, unused -> numbers.size() + 1);
    }
  }

  /** A local variable of a method that has no parameters. */
  static final class Slot {
    private final Class<?> holds;

    Slot(Class<?> holds) {
      this.holds = holds;
    }

    Code get() {
      return plain(
          holds,
          out -> out.visitVarInsn(Type.getType(holds).getOpcode(Opcodes.ILOAD), out.number(this)));
    }

    Code set(Code value) {
      return value.then(
          void.class,
          out -> out.visitVarInsn(Type.getType(holds).getOpcode(Opcodes.ISTORE), out.number(this)));
    }

    Code increment() {
      return plain(void.class, out -> out.visitIincInsn(out.number(this), 1));
    }
  }

  static Code of(int number) {
    return plain(int.class, out -> out.visitLdcInsn(number));
  }

  static Code of(boolean truth) {
    return plain(boolean.class, of(truth ? 1 : 0).write);
  }

  /** Statements in order; the last may leave a value. */
  static Code block(Code... steps) {
    return block(List.of(steps));
  }

  static Code block(List<Code> steps) {
    return new Code(
        steps.isEmpty() ? void.class : steps.get(steps.size() - 1).leaves,
        steps.stream().anyMatch(Code::loops),
        out -> steps.forEach(step -> step.write.accept(out)));
  }

  /** An immutable list, which {@link Arguments} holds without a copy. */
  static Code listOf(List<Code> items) {
    return withOperands(
        items,
        ready ->
            plain(
                List.class,
                out -> {
                  out.visitLdcInsn(ready.size());
                  out.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
                  for (int i = 0; i < ready.size(); i++) {
                    out.visitInsn(Opcodes.DUP);
                    out.visitLdcInsn(i);
                    ready.get(i).write.accept(out);
                    out.visitInsn(Opcodes.AASTORE);
                  }
                  out.visitMethodInsn(
                      Opcodes.INVOKESTATIC,
                      "java/util/List",
                      "of",
                      "([Ljava/lang/Object;)Ljava/util/List;",
                      true);
                }));
  }

  /** Calls the method of this value's class that takes the arguments' classes. */
  Code call(String name, Code... arguments) {
    Method method =
        find(leaves, name, Stream.of(arguments).map(Code::leaves).toArray(Class<?>[]::new));
    Consumer<Output> invoke =
        out ->
            out.visitMethodInsn(
                leaves.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL,
                Type.getInternalName(leaves),
                name,
                Type.getMethodDescriptor(method),
                leaves.isInterface());
    return withOperands(
        Stream.concat(Stream.of(this), Stream.of(arguments)).toList(),
        ready -> block(ready).then(method.getReturnType(), invoke));
  }

  /** Code that uses this value more than once, and computes it once. */
  Code once(UnaryOperator<Code> use) {
    Slot slot = new Slot(leaves);
    return block(slot.set(this), use.apply(slot.get()));
  }

  Code as(Class<?> type) {
    return then(type, out -> out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(type)));
  }

  Code asLong() {
    return then(long.class, out -> out.visitInsn(Opcodes.I2L));
  }

  Code not() {
    return choose(of(false), of(true));
  }

  Code and(Code other) {
    return choose(other, of(false));
  }

  Code or(Code other) {
    return choose(of(true), other);
  }

  /** Runs the one or the other, as this is true or false. */
  Code choose(Code yes, Code no) {
    return new Code(
        yes.leaves,
        loops || yes.loops || no.loops,
        out -> {
          Label otherwise = new Label();
          Label end = new Label();
          write.accept(out);
          out.visitJumpInsn(Opcodes.IFEQ, otherwise);
          yes.write.accept(out);
          out.visitJumpInsn(Opcodes.GOTO, end);
          out.visitLabel(otherwise);
          no.write.accept(out);
          out.visitLabel(end);
        });
  }

  /** Runs the body for as long as this is true. */
  Code repeats(Code body) {
    return new Code(
        void.class,
        true,
        out -> {
          Label again = new Label();
          Label end = new Label();
          out.visitLabel(again);
          write.accept(out);
          out.visitJumpInsn(Opcodes.IFEQ, end);
          body.write.accept(out);
          out.visitJumpInsn(Opcodes.GOTO, again);
          out.visitLabel(end);
        });
  }

  Code then(Class<?> result, Consumer<Output> more) {
    return new Code(result, loops, write.andThen(more));
  }

  private static Code plain(Class<?> leaves, Consumer<Output> write) {
    return new Code(leaves, false, write);
  }

  /**
   * HotSpot never optimises a method in which a loop runs above other values on the stack. So if an
   * operand loops, all are first computed into local variables.
   */
  private static Code withOperands(List<Code> operands, Function<List<Code>, Code> use) {
    if (operands.stream().noneMatch(Code::loops)) {
      return use.apply(operands);
    }
    List<Code> steps = new ArrayList<>();
    List<Code> ready = new ArrayList<>();
    for (Code operand : operands) {
      Slot slot = new Slot(operand.leaves);
      steps.add(slot.set(operand));
      ready.add(slot.get());
    }
    return block(block(steps), use.apply(ready));
  }

  private static Method find(Class<?> owner, String name, Class<?>[] parameters) {
    try {
      return owner.getMethod(name, parameters);
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }
}
