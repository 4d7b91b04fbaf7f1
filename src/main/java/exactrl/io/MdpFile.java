package exactrl.io;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Hint;
import exactrl.InvalidInputException;
import exactrl.Labels;
import exactrl.Names;
import exactrl.field.Vector;
import exactrl.io.document.Axis;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.io.mdp.GymnasiumTable;
import exactrl.io.mdp.LongTableReader;
import exactrl.io.mdp.MdpArrays;
import exactrl.io.mdp.MdpParts;
import exactrl.io.mdp.RewardField;
import exactrl.mdp.Episodes;
import exactrl.mdp.Mdp;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Files of the kind {@code mdp}. */
public final class MdpFile {
  private static final Pattern PATH_STEP = Pattern.compile("\\[(\\d+)]|(\\w+)");
  private static final Pattern PAIR = Pattern.compile("(\\w+)\\[(\\d+)]\\[(\\d+)].*");

  private MdpFile() {}

  public static Mdp read(Path file) {
    return read(Documents.read(file), false);
  }

  /** The same for a model that may have terminal transitions. */
  public static Mdp read(Path file, Episodes.Rule episodes) {
    return read(Documents.read(file), false, Optional.of(episodes));
  }

  /** With {@code normalize}, a row is divided by its sum however far that is from 1. */
  public static Mdp read(Node document, boolean normalize) {
    return read(document, normalize, Optional.empty());
  }

  /** The same. Without a rule for episodes, a model with terminal transitions is refused. */
  public static Mdp read(Node document, boolean normalize, Optional<Episodes.Rule> episodes) {
    Mdp mdp = stopping(document, normalize);
    if (mdp.episodes().isEmpty()) {
      return mdp;
    }
    Episodes.Rule rule =
        episodes.orElseThrow(
            () ->
                new InvalidInputException(
                    document.place(),
                    "has terminal transitions, so say what follows them",
                    Hint.CHOOSE_EPISODES));
    if (rule == Episodes.Rule.STOP) {
      return mdp;
    } else if (document.line() == 0 && document.find("P").isPresent()) {
      throw document.error(
          "Gymnasium's P alone does not say where an episode starts; put it in a model, as in {\"kind\": \"mdp\", \"P\": ..., \"start\": 0}");
    }
    return Episodes.restarting(mdp);
  }

  /** The model, with its episodes stopping if it has any. */
  private static Mdp stopping(Node document, boolean normalize) {
    MdpParts parts = parts(document);
    Vector<BigRational> start = start(document, parts.labels(), parts.transitions().size());
    String name = document.find("name").map(Node::text).orElse("mdp");
    document.reading().label(parts.labels());
    Mdp mdp =
        locate(
            document,
            () ->
                parts.hasEpisodes()
                    ? Episodes.stopping(
                        name, parts.transitions(), parts.rewards(), start, normalize)
                    : Mdp.of(name, parts.transitions(), parts.rewards(), start, normalize));
    return parts.labels().equals(Labels.NONE) ? mdp : mdp.withLabels(parts.labels());
  }

  private static MdpParts parts(Node document) {
    if (document.find("transitions").isPresent()) {
      if (document.find("rewards").isPresent()) {
        throw document
            .get("transitions")
            .error("is a long table, which holds its own rewards; call an array of rows 'P'");
      }
      Documents.require(document, "mdp", "transitions", "start");
      return LongTableReader.read(document.get("transitions"));
    }
    if (document.find("P").filter(GymnasiumTable::isOne).isPresent()) {
      Documents.require(document, "mdp", "P", "start");
      return GymnasiumTable.read(document.get("P"));
    }
    // An archive is likely to call its rewards R.
    String rewards = document.find("R").isPresent() ? "R" : "rewards";
    Documents.require(document, "mdp", "P", rewards, "axes", "rewardAxes", "transitions", "start");
    return MdpArrays.read(document, document.get(rewards));
  }

  /** A distribution, or one state. */
  private static Vector<BigRational> start(Node document, Labels labels, int states) {
    Optional<Node> given = document.find("start");
    if (given.filter(node -> node.kind() == Node.Kind.LIST).isEmpty()) {
      int state = given.map(node -> state(node, labels.states(), document)).orElse(0);
      return document.locate(() -> Mdp.startIn(state, states));
    }
    Vector<BigRational> chances = given.get().vector(states);
    if (chances.size() != states) {
      throw given
          .get()
          .error("expected a state, or a probability for each of " + states + " states");
    }
    return chances;
  }

  /** A state's label, or else its position. */
  private static int state(Node node, List<String> states, Node document) {
    int labelled = states.indexOf(node.text());
    boolean isInteger = node.kind() == Node.Kind.INTEGER;
    if (states.isEmpty() || (isInteger && !Axis.areIntegers(states))) {
      return node.integer();
    }
    if (isInteger && document.find("P").isPresent() && labelled != node.integer()) {
      if (labelled < 0) {
        return node.integer();
      }
      throw node.error("could be a state's label or its position; put the label in quotes");
    }
    if (labelled < 0) {
      throw node.error(Names.unknown("state", node.text(), states));
    }
    return labelled;
  }

  /** Runs work on a document's MDP, and places an error such as "P[2][0]" on that entry's line. */
  public static <R> R locate(Node document, Supplier<R> work) {
    try {
      return work.get();
    } catch (InvalidInputException e) {
      Matcher pair = PAIR.matcher(e.place());
      Labels labels = document.reading().labels();
      if (pair.matches() && !(MdpArrays.isAsTyped(document) && labels.equals(Labels.NONE))) {
        int state = Integer.parseInt(pair.group(2));
        int action = labels.actionNumber(state, Integer.parseInt(pair.group(3)));
        Node array =
            document.find(pair.group(1)).or(() -> document.find("transitions")).orElse(document);
        throw e.at("state " + labels.state(state) + ", action " + labels.action(action))
            .within(array.place());
      }
      Optional<Node> node = Optional.of(document);
      for (Matcher step = PATH_STEP.matcher(e.place()); step.find(); ) {
        node = node.flatMap(parent -> child(parent, step));
      }
      throw node.map(found -> e.at(found.place())).orElseGet(() -> e.within(document.place()));
    }
  }

  /**
   * The document that {@link #read} turns back into this MDP, with no row left to rescale. Its
   * episodes are written out as ordinary transitions.
   */
  public static JsonObject toJson(Mdp mdp) {
    List<Integer> starts = mdp.startingStates();
    return new JsonObject()
        .put("kind", "mdp")
        .put("name", mdp.name())
        .put("P", mdp.transitions())
        .put(
            "rewards",
            mdp.rewards().stream()
                .map(
                    row ->
                        row.stream()
                            .map(
                                reward ->
                                    RewardField.toJson(Episodes.restarting(reward, mdp.start())))
                            .toList())
                .toList())
        .put("start", starts.size() == 1 ? starts.get(0) : mdp.start());
  }

  private static Optional<Node> child(Node parent, Matcher step) {
    if (step.group(1) == null) {
      return parent.kind() == Node.Kind.OBJECT ? parent.find(step.group()) : Optional.empty();
    }
    return parent.kind() == Node.Kind.LIST
        ? parent.items().stream().skip(Long.parseLong(step.group(1))).findFirst()
        : Optional.empty();
  }
}
