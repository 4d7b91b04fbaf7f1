package exactrl.io;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Matrix;
import exactrl.mdp.Mdp;
import exactrl.mdp.Reward;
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

  /** With {@code normalize}, a row is divided by its sum however far that is from 1. */
  public static Mdp read(Node document, boolean normalize) {
    if (document.find("transitions").isPresent()) {
      if (document.find("rewards").isPresent()) {
        throw document
            .get("transitions")
            .error("is a long table, which holds its own rewards; call an array of rows 'P'");
      }
      Documents.require(document, "mdp", "transitions", "start");
      LongTable table = LongTableReader.read(document.get("transitions"));
      return mdp(document, table.transitions(), table.rewards(), normalize);
    }
    // An archive is likely to call its rewards R.
    String rewards = document.find("R").isPresent() ? "R" : "rewards";
    Documents.require(document, "mdp", "P", rewards, "axes", "rewardAxes", "transitions", "start");
    MdpArrays arrays = new MdpArrays(document);
    return mdp(
        document,
        arrays.transitions(),
        arrays.rewards(document.get(rewards), MdpFile::reward),
        normalize);
  }

  private static Mdp mdp(
      Node document,
      List<Matrix<BigRational>> transitions,
      List<List<Reward>> rewards,
      boolean normalize) {
    int start = document.find("start").map(Node::integer).orElse(0);
    String name = document.find("name").map(Node::text).orElse("mdp");
    return locate(document, () -> Mdp.of(name, transitions, rewards, start, normalize));
  }

  /** Runs work on a document's MDP, and places an error such as "P[2][0]" on that entry's line. */
  public static <R> R locate(Node document, Supplier<R> work) {
    try {
      return work.get();
    } catch (InvalidInputException e) {
      Matcher pair = PAIR.matcher(e.place());
      if (pair.matches() && !MdpArrays.isAsTyped(document)) {
        Node array =
            document.find(pair.group(1)).or(() -> document.find("transitions")).orElse(document);
        throw array.error(
            "state " + pair.group(2) + ", action " + pair.group(3) + ": " + e.reason());
      }
      Optional<Node> node = Optional.of(document);
      for (Matcher step = PATH_STEP.matcher(e.place()); step.find(); ) {
        node = node.flatMap(parent -> child(parent, step));
      }
      throw node.map(found -> found.error(e.reason())).orElseGet(() -> e.within(document.place()));
    }
  }

  /** The document that {@link #read} turns back into this MDP, with no row left to rescale. */
  public static JsonObject toJson(Mdp mdp) {
    return new JsonObject()
        .put("kind", "mdp")
        .put("name", mdp.name())
        .put("P", mdp.transitions())
        .put(
            "rewards",
            mdp.rewards().stream().map(row -> row.stream().map(MdpFile::toJson).toList()).toList())
        .put("start", mdp.start());
  }

  private static Object toJson(Reward reward) {
    return reward.values().size() == 1
        ? reward.mean()
        : new JsonObject()
            .put("values", reward.values())
            .put("probabilities", reward.probabilities());
  }

  private static Reward reward(Node node) {
    if (node.kind() != Node.Kind.OBJECT) {
      return Reward.of(node.number());
    }
    node.allowOnly(List.of("bernoulli", "values", "probabilities"));
    if (node.find("bernoulli").isEmpty()) {
      var values = node.get("values").vector();
      var probabilities = node.get("probabilities").vector();
      return node.locate(() -> new Reward(values, probabilities));
    }
    if (node.members().size() > 1) {
      throw node.error("give either 'bernoulli', or 'values' and 'probabilities'");
    }
    BigRational p = node.get("bernoulli").number();
    return node.get("bernoulli").locate(() -> Reward.bernoulli(p));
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
