package exactrl.certificate;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.util.ArrayList;
import java.util.List;

/**
 * The priority region of a state, for distributions m and distinct priorities: m·reaches ≥ 0 and
 * m·ends &gt; 0. On its closure Φ(m) = m·piece.
 */
public record PriorityRegion(
    Matrix<BigRational> piece, Vector<BigRational> reaches, Vector<BigRational> ends) {
  public static PriorityRegion of(Bandit model, int x) {
    List<BigRational> priority = model.priority().orElseThrow().toList();
    Vector<BigRational> ahead =
        EXACT.vector(
            model.states(), y -> EXACT.of(EXACT.less(priority.get(x), priority.get(y)) ? 1 : 0));
    Vector<BigRational> reaches = ahead.subtractedFrom(model.alpha());
    Vector<BigRational> own = Identity.row(EXACT, model.states(), x);
    // The states ahead are active, and what is left of the budget, m·reaches, goes to x.
    Vector<BigRational> effect = model.p1().row(x).minus(model.p0().row(x));
    List<Vector<BigRational>> rows = new ArrayList<>();
    for (int y = 0; y < model.states(); y++) {
      Matrix<BigRational> moves = ahead.get(y).isZero() ? model.p0() : model.p1();
      rows.add(moves.row(y).plus(effect.scale(reaches.get(y))));
    }
    return new PriorityRegion(EXACT.matrix(rows), reaches, own.minus(reaches));
  }

  Vector<BigRational> condition(Leaf.Side side) {
    return side == Leaf.Side.REACHES ? reaches : ends;
  }
}
