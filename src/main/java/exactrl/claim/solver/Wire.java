package exactrl.claim.solver;

import ch.obermuhlner.math.big.BigRational;
import exactrl.claim.solver.PolynomialSolver.Method;
import exactrl.field.Rationals;
import exactrl.symbolic.Condition;
import exactrl.symbolic.Paths.Branch;
import exactrl.symbolic.Term;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One end of the pipes to a {@link SolverProcess}. The questions of one proof share most of their
 * terms, so each term is sent once, and after that by its number.
 */
final class Wire {
  /**
   * @param first whether it starts a proof, so that nothing from before may be kept
   */
  record Question(
      boolean first,
      Method method,
      int steps,
      List<Branch<Condition>> conditions,
      List<Term> unknowns) {}

  // An answer starts with one of these, or with the number of values in its model.
  private static final int IMPOSSIBLE = -1;
  private static final int UNKNOWN = -2;

  private final DataInputStream in;
  private final DataOutputStream out;
  private final Map<Integer, Term> shared = new HashMap<>();

  Wire(InputStream in, OutputStream out) {
    this.in = new DataInputStream(in);
    this.out = new DataOutputStream(out);
  }

  void write(Question question) throws IOException {
    if (question.first()) {
      shared.clear();
    }
    out.writeBoolean(question.first());
    out.writeUTF(question.method().name());
    out.writeInt(question.steps());
    out.writeInt(question.conditions().size());
    for (Branch<Condition> branch : question.conditions()) {
      out.writeUTF(branch.question().relation().name());
      write(List.of(branch.question().left(), branch.question().right()));
      out.writeBoolean(branch.holds());
    }
    write(question.unknowns());
    out.flush();
  }

  Question readQuestion() throws IOException {
    boolean first = in.readBoolean();
    if (first) {
      shared.clear();
    }
    Method method = Method.valueOf(in.readUTF());
    int steps = in.readInt();
    List<Branch<Condition>> conditions = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      Condition.Relation relation = Condition.Relation.valueOf(in.readUTF());
      List<Term> sides = readTerms();
      Condition condition = new Condition(relation, sides.get(0), sides.get(1));
      conditions.add(new Branch<>(condition, in.readBoolean()));
    }
    return new Question(first, method, steps, conditions, readTerms());
  }

  void write(Feasibility answer) throws IOException {
    if (answer instanceof Feasibility.Model model) {
      out.writeInt(model.lower().size());
      for (int i = 0; i < model.lower().size(); i++) {
        write(model.lower().get(i));
        write(model.upper().get(i));
      }
    } else {
      out.writeInt(answer instanceof Feasibility.Impossible ? IMPOSSIBLE : UNKNOWN);
    }
    out.flush();
  }

  Feasibility readAnswer() throws IOException {
    int values = in.readInt();
    if (values < 0) {
      return values == IMPOSSIBLE ? new Feasibility.Impossible() : new Feasibility.Unknown();
    }
    List<BigRational> lower = new ArrayList<>();
    List<BigRational> upper = new ArrayList<>();
    for (int i = 0; i < values; i++) {
      lower.add(readNumber());
      upper.add(readNumber());
    }
    return new Feasibility.Model(lower, upper);
  }

  private void write(List<Term> terms) throws IOException {
    out.writeInt(terms.size());
    for (Term term : terms) {
      out.writeInt(term.id);
      if (shared.putIfAbsent(term.id, term) == null) {
        out.writeUTF(term.operation.name());
        if (term.constant.isPresent()) {
          write(term.constant.get());
        }
        write(term.operands);
      }
    }
  }

  private List<Term> readTerms() throws IOException {
    List<Term> terms = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      int id = in.readInt();
      Term term = shared.get(id);
      if (term == null) {
        Term.Operation operation = Term.Operation.valueOf(in.readUTF());
        Optional<BigRational> constant =
            operation == Term.Operation.CONSTANT ? Optional.of(readNumber()) : Optional.empty();
        term = new Term(id, operation, readTerms(), constant);
        shared.put(id, term);
      }
      terms.add(term);
    }
    return terms;
  }

  private void write(BigRational number) throws IOException {
    for (BigInteger part :
        List.of(number.getNumeratorBigInteger(), number.getDenominatorBigInteger())) {
      byte[] bytes = part.toByteArray();
      out.writeInt(bytes.length);
      out.write(bytes);
    }
  }

  private BigRational readNumber() throws IOException {
    BigInteger numerator = readInteger();
    return Rationals.of(numerator, readInteger());
  }

  private BigInteger readInteger() throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return new BigInteger(bytes);
  }
}
