package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Dice.Style;
import exactrl.catalog.Value;
import exactrl.imed.Skeleton;
import java.util.ArrayList;
import java.util.List;

/** Draws the observations from which an IMED-RL agent builds its model. */
final class Histories {
  private Histories() {}

  /**
   * With a positive {@code mostPulls}, an action of each state is pulled that often, and the others
   * just often enough for the skeleton, or once too seldom.
   */
  static Value<BigRational> draw(
      Dice dice, int states, int actions, BigRational maxReward, int mostPulls) {
    List<BigRational> shares =
        dice.is(Style.NEAR_MISSES)
            ? List.of(EXACT.one(), EXACT.subtract(EXACT.one(), dice.tiny()))
            : List.of(EXACT.zero(), EXACT.one(), dice.smallShare(), dice.smallShare());
    List<BigRational> rewards =
        shares.stream().map(share -> EXACT.multiply(share, maxReward)).toList();
    int bar = (int) Skeleton.threshold(mostPulls);
    List<Value<BigRational>> steps = new ArrayList<>();
    for (int state = 0; state < states; state++) {
      int least = dice.chance(80) ? 1 : 0;
      int favourite = dice.below(actions);
      for (int action = 0; action < actions; action++) {
        int pulls = least + dice.below(action == favourite && dice.chance(60) ? 8 : 2);
        if (mostPulls > 0) {
          pulls = action == favourite ? mostPulls : bar - dice.below(2);
        }
        for (int pull = 0; pull < pulls; pull++) {
          steps.add(
              new Value.Sequence<>(
                  List.of(
                      new Value.Whole<>(state),
                      new Value.Whole<>(action),
                      new Value.Scalar<>(dice.pick(rewards)),
                      new Value.Whole<>(dice.below(states)))));
        }
      }
    }
    return new Value.Sequence<>(dice.permutation(steps.size()).stream().map(steps::get).toList());
  }
}
