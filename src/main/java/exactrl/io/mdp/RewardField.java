package exactrl.io.mdp;

import ch.obermuhlner.math.big.BigRational;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.mdp.Reward;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One reward in a model: a number, a Bernoulli variable, or values with their probabilities. */
public final class RewardField {
  private static final Pattern ABSENT = Pattern.compile("(?i)-\\.?inf(inity)?");

  private RewardField() {}

  /** A reward of minus infinity says that the state does not have the action. */
  static Optional<Reward> read(Node node) {
    boolean isAbsent = Node.isNumeric(node.kind()) && ABSENT.matcher(node.text()).matches();
    return isAbsent ? Optional.empty() : Optional.of(reward(node));
  }

  private static Reward reward(Node node) {
    if (node.kind() != Node.Kind.OBJECT) {
      return Reward.of(node.number());
    }
    node.allowOnly(List.of("bernoulli", "values", "probabilities", "next"));
    if (node.find("bernoulli").isEmpty()) {
      var values = node.get("values").vector();
      var probabilities = node.get("probabilities").vector();
      var next =
          node.find("next").map(Node::items).orElse(List.of()).stream().map(Node::integer).toList();
      return node.locate(() -> new Reward(values, probabilities, next));
    }
    if (node.members().size() > 1) {
      throw node.error("give either 'bernoulli', or 'values' and 'probabilities'");
    }
    BigRational p = node.get("bernoulli").number();
    return node.get("bernoulli").locate(() -> Reward.bernoulli(p));
  }

  public static Object toJson(Reward reward) {
    return reward.values().size() == 1
        ? reward.mean()
        : new JsonObject()
            .put("values", reward.values())
            .put("probabilities", reward.probabilities())
            .putIfPresent("next", Optional.of(reward.next()).filter(any -> reward.isJoint()));
  }
}
