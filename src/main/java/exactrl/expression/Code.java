package exactrl.expression;

import exactrl.catalog.Arguments;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * JVM instructions, inside a method of a {@link Frame}, that leave one value of a class on the
 * stack, or none for {@code void}. All that knows of opcodes in a method's body is here.
 */
record Code(Class<?> leaves, Consumer<MethodVisitor> write) {
  static final Code FRAME = new Code(Frame.class, out -> out.visitVarInsn(Opcodes.ALOAD, 0));

  /** A local variable of the method. */
  record Slot(Class<?> holds, int number) {
    Code get() {
      return new Code(holds, out -> out.visitVarInsn(opcode(holds, Opcodes.ILOAD), number));
    }

    Code set(Code value) {
      return value.then(void.class, out -> out.visitVarInsn(opcode(holds, Opcodes.ISTORE), number));
    }

    Code increment() {
      return new Code(void.class, out -> out.visitIincInsn(number, 1));
    }
  }

  static Code of(int number) {
    return new Code(int.class, out -> out.visitLdcInsn(number));
  }

  static Code of(boolean truth) {
    return new Code(boolean.class, of(truth ? 1 : 0).write);
  }

  /** Calls the method of this value's class that takes the arguments' classes. */
  Code call(String name, Code... arguments) {
    Method method =
        find(leaves, name, Stream.of(arguments).map(Code::leaves).toArray(Class<?>[]::new));
    return then(
        method.getReturnType(),
        out -> {
          Stream.of(arguments).forEach(argument -> argument.write.accept(out));
          out.visitMethodInsn(
              leaves.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL,
              Type.getInternalName(leaves),
              name,
              Type.getMethodDescriptor(method),
              leaves.isInterface());
        });
  }

  Code as(Class<?> type) {
    return then(type, out -> out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(type)));
  }

  /** An immutable list, which {@link Arguments} holds without a copy. */
  static Code listOf(List<Code> items) {
    return new Code(
        List.class,
        out -> {
          out.visitLdcInsn(items.size());
          out.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
          for (int i = 0; i < items.size(); i++) {
            out.visitInsn(Opcodes.DUP);
            out.visitLdcInsn(i);
            items.get(i).write.accept(out);
            out.visitInsn(Opcodes.AASTORE);
          }
          out.visitMethodInsn(
              Opcodes.INVOKESTATIC,
              "java/util/List",
              "of",
              "([Ljava/lang/Object;)Ljava/util/List;",
              true);
        });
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
    return then(
        yes.leaves,
        out -> {
          Label otherwise = new Label();
          Label end = new Label();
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
        out -> {
          Label again = new Label();
          out.visitLabel(again);
          Label end = new Label();
          write.accept(out);
          out.visitJumpInsn(Opcodes.IFEQ, end);
          body.write.accept(out);
          out.visitJumpInsn(Opcodes.GOTO, again);
          out.visitLabel(end);
        });
  }

  /** Statements in order; the last may leave a value. */
  static Code block(Code... steps) {
    return block(List.of(steps));
  }

  static Code block(List<Code> steps) {
    return new Code(
        steps.isEmpty() ? void.class : steps.get(steps.size() - 1).leaves,
        out -> steps.forEach(step -> step.write.accept(out)));
  }

  Code then(Class<?> result, Consumer<MethodVisitor> more) {
    return new Code(result, write.andThen(more));
  }

  private static int opcode(Class<?> type, int forIntegers) {
    return Type.getType(type).getOpcode(forIntegers);
  }

  private static Method find(Class<?> owner, String name, Class<?>[] parameters) {
    try {
      return owner.getMethod(name, parameters);
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }
}
