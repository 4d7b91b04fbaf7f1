package exactrl.io.mdp;

import exactrl.io.document.Node;
import exactrl.io.mdp.LongTable.Transition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gymnasium's {@code P[state][action]}: lists of (probability, next, reward, terminated). */
public final class GymnasiumTable {
  private static final String EXPECTED = "[probability, next, reward, terminated]";

  private GymnasiumTable() {}

  /** Whether a model's P has this form: an object, or lists one level deeper than an array's. */
  public static boolean isOne(Node p) {
    return p.kind() == Node.Kind.OBJECT || TransitionArray.depth(p) == 4;
  }

  /** Whether a whole document is such a table, as {@code json.dump} writes it. */
  public static boolean isDumped(Node document) {
    return document.kind() == Node.Kind.OBJECT
        && document.find("0").filter(actions -> actions.kind() == Node.Kind.OBJECT).isPresent();
  }

  public static MdpParts read(Node p) {
    List<Transition> rows = new ArrayList<>();
    entries(p, "state")
        .forEach(
            (state, actions) ->
                entries(actions, "action")
                    .forEach(
                        (action, outcomes) ->
                            entries(outcomes, "outcome")
                                .values()
                                .forEach(outcome -> rows.add(row(state, action, outcome)))));
    return new LongTable(p.origin(), rows).parts();
  }

  private static Transition row(String state, String action, Node outcome) {
    List<Node> parts = outcome.items();
    if (parts.size() != 4) {
      throw outcome.error("has " + parts.size() + " entries, expected " + EXPECTED);
    }
    // A dump is one line, so a bad number is reported here, where its path is known.
    parts.get(0).number();
    parts.get(2).number();
    return Transition.of(
        outcome.line(),
        List.of(state, action, parts.get(1).text(), parts.get(0).text(), parts.get(2).text()),
        Transition.isTerminal(parts.get(3).text(), parts.get(3)::error));
  }

  /** By key, or in a list by position. */
  private static Map<String, Node> entries(Node node, String noun) {
    Map<String, Node> entries = new LinkedHashMap<>();
    if (node.kind() == Node.Kind.OBJECT) {
      entries.putAll(node.members());
    } else {
      node.items().forEach(item -> entries.put(String.valueOf(entries.size()), item));
    }
    if (entries.isEmpty()) {
      throw node.error("has no " + noun);
    }
    return entries;
  }
}
