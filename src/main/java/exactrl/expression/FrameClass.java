package exactrl.expression;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes the subclass of {@link Frame} for one program: a method for each expression, and a field
 * and a method for each abbreviation. No user's text gets into the class; it is held in constants.
 */
final class FrameClass {
  private static final String NAME = "exactrl/expression/CompiledFrame";
  private static final String SUPER = Type.getInternalName(Frame.class);
  private static final Type VALUE = Type.getType(Value.class);
  private static final String GIVES_VALUE = Type.getMethodDescriptor(VALUE);
  private static final Type[] PARAMETERS =
      Stream.of(Frame.Setting.class, Shape.class, List.class)
          .map(Type::getType)
          .toArray(Type[]::new);

  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
  private final List<BigRational> numbers = new ArrayList<>();
  private final List<Object> constants = new ArrayList<>();
  private final List<String> abbreviations = new ArrayList<>();

  FrameClass(List<Expression> parts, boolean traced) {
    writer.visit(Opcodes.V17, Opcodes.ACC_FINAL, NAME, null, SUPER, null);
    String constructor = Type.getMethodDescriptor(Type.VOID_TYPE, PARAMETERS);
    method(
        "<init>",
        constructor,
        Opcodes.RETURN,
        out -> {
          out.visitVarInsn(Opcodes.ALOAD, 0);
          construct(out, SUPER, constructor);
        });
    method(
        "create",
        Type.getMethodDescriptor(Type.getType(Frame.class), PARAMETERS),
        Opcodes.ARETURN,
        out -> {
          out.visitTypeInsn(Opcodes.NEW, NAME);
          out.visitInsn(Opcodes.DUP);
          construct(out, NAME, constructor);
        });
    for (int i = 0; i < parts.size(); i++) {
      method(
          "part" + i,
          GIVES_VALUE,
          Opcodes.ARETURN,
          Emitter.method(this, parts.get(i), traced, false).write());
    }
    method(
        "value",
        Type.getMethodDescriptor(VALUE, Type.INT_TYPE),
        Opcodes.ARETURN,
        out -> dispatch(out, parts.size()));
  }

  List<BigRational> numbers() {
    return numbers;
  }

  List<Object> constants() {
    return constants;
  }

  /** Loads the class, which is collected again once nothing uses it, and makes its first frame. */
  Frame<?> instantiate(Frame.Setting<?> setting) {
    try {
      Class<?> loaded =
          MethodHandles.lookup().defineHiddenClass(writer.toByteArray(), true).lookupClass();
      return (Frame<?>)
          loaded.getDeclaredConstructors()[0].newInstance(setting, new Shape(0, 0, 0), List.of());
    } catch (MethodTooLargeException e) {
      throw new InvalidInputException("", "an expression is too large; name its parts with 'let'");
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The field's nearest element. */
  Code number(BigRational value) {
    numbers.add(value);
    return Code.FRAME.call("number", Code.of(numbers.size() - 1));
  }

  Code constant(Object value, Class<?> type) {
    constants.add(value);
    return Code.FRAME.call("constant", Code.of(constants.size() - 1)).as(type);
  }

  /** Its value, which is computed at the first use and kept in a field. */
  Code abbreviation(Expression.Abbreviation named) {
    if (!abbreviations.contains(named.name())) {
      String name = "named" + abbreviations.size();
      abbreviations.add(named.name());
      Code meaning = Emitter.method(this, named.meaning(), false, true);
      writer.visitField(Opcodes.ACC_PRIVATE, name, VALUE.getDescriptor(), null, null);
      method(name, GIVES_VALUE, Opcodes.ARETURN, out -> memoize(out, name, meaning));
    }
    return own("named" + abbreviations.indexOf(named.name()));
  }

  private static void memoize(Code.Output out, String field, Code meaning) {
    Label known = new Label();
    out.visitVarInsn(Opcodes.ALOAD, 0);
    out.visitFieldInsn(Opcodes.GETFIELD, NAME, field, VALUE.getDescriptor());
    out.visitJumpInsn(Opcodes.IFNONNULL, known);
    meaning.write().accept(out);
    out.visitVarInsn(Opcodes.ALOAD, 0);
    out.visitInsn(Opcodes.SWAP);
    out.visitFieldInsn(Opcodes.PUTFIELD, NAME, field, VALUE.getDescriptor());
    out.visitLabel(known);
    out.visitVarInsn(Opcodes.ALOAD, 0);
    out.visitFieldInsn(Opcodes.GETFIELD, NAME, field, VALUE.getDescriptor());
  }

  private static void dispatch(Code.Output out, int parts) {
    Label[] cases = Stream.generate(Label::new).limit(parts).toArray(Label[]::new);
    Label end = new Label();
    out.visitVarInsn(Opcodes.ILOAD, 1);
    out.visitTableSwitchInsn(0, parts - 1, cases[0], cases);
    for (int i = 0; i < parts; i++) {
      out.visitLabel(cases[i]);
      own("part" + i).write().accept(out);
      out.visitJumpInsn(Opcodes.GOTO, end);
    }
    out.visitLabel(end);
  }

  /** Passes the method's parameters on to a constructor. */
  private static void construct(MethodVisitor out, String type, String descriptor) {
    for (int i = 1; i <= PARAMETERS.length; i++) {
      out.visitVarInsn(Opcodes.ALOAD, i);
    }
    out.visitMethodInsn(Opcodes.INVOKESPECIAL, type, "<init>", descriptor, false);
  }

  private static Code own(String method) {
    return Code.FRAME.then(
        Value.class,
        out -> out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, NAME, method, GIVES_VALUE, false));
  }

  private void method(String name, String descriptor, int returning, Consumer<Code.Output> body) {
    Code.Output out =
        new Code.Output(writer.visitMethod(Opcodes.ACC_PUBLIC, name, descriptor, null, null));
    body.accept(out);
    out.visitInsn(returning);
    out.visitMaxs(0, 0);
  }
}
