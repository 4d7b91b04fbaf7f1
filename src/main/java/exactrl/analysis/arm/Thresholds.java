package exactrl.analysis.arm;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.enclosed.Pairs;
import exactrl.analysis.enclosed.Precision;
import exactrl.field.Doubles;
import exactrl.field.Ranking;
import exactrl.meanfield.ArmClasses;
import exactrl.meanfield.Bandit;
import java.util.ArrayList;
import java.util.List;

/** The threshold policies of a priority without ties. Threshold k activates the first k ranks. */
public final class Thresholds {
  private final Bandit bandit;
  private final List<Arm> arms;
  private final List<Pairs> pairs;
  private final Ranking ranking;

  /** From a bandit with a priority, and the arm of each of its classes. */
  public Thresholds(Bandit bandit, List<Arm> arms) {
    this.bandit = bandit;
    this.arms = arms;
    pairs = arms.stream().map(Arm::pairs).toList();
    ranking = Ranking.of(bandit.priority().orElseThrow());
  }

  public Ranking ranking() {
    return ranking;
  }

  public EnclosedClasses policy(int active, Precision precision) {
    ArmClasses classes = bandit.classes().normalized();
    List<EnclosedArm> policies = new ArrayList<>();
    for (int c = 0; c < classes.count(); c++) {
      int start = classes.start(c);
      Pairs rounded = pairs.get(c).at(BigRational.ONE, precision);
      policies.add(
          new EnclosedArm(arms.get(c), rounded, x -> ranking.countAhead(start + x) < active));
    }
    return new EnclosedClasses(classes, policies);
  }

  /** Where to start looking for an active share of α: it is here if all states have equal mass. */
  public int firstGuess() {
    return (int) (Doubles.nearest(bandit.alpha()) * bandit.states());
  }
}
