package exactrl.io;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Labels;
import exactrl.Limits;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.io.file.InputLimits;
import exactrl.meanfield.Bandit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A bandit's field {@code classes}, which takes the place of its arrays. */
final class ClassesField {
  private static final List<String> FIELDS =
      List.of("name", "share", "P0", "P1", "R0", "R1", "priority");

  private ClassesField() {}

  static Bandit read(Node document, BigRational alpha) {
    for (String array : BanditFile.ARRAYS) {
      Optional<Node> stray = document.find(array);
      if (stray.isPresent()) {
        throw stray.get().error("cannot stand beside 'classes'; give each class its own");
      }
    }
    Node field = document.get("classes");
    List<Node> items = field.items();
    List<Bandit> kinds = new ArrayList<>();
    long states = 0;
    for (Node item : items) {
      kinds.add(BanditFile.arm(item.allowOnly(FIELDS), alpha));
      // Two classes of one size need not call their states alike.
      document.reading().forgetStates();
      states += kinds.get(kinds.size() - 1).states();
      Limits.require(
          field.place(),
          "the number of entries of P0 and P1 over all the states",
          2 * states * states,
          InputLimits.VALUES);
    }
    List<BigRational> shares = items.stream().map(item -> item.get("share").number()).toList();
    Labels labels = labels(items, kinds);
    try {
      return Bandit.ofClasses(kinds, EXACT.vector(shares), alpha).withLabels(labels);
    } catch (InvalidInputException e) {
      throw document.placed(e);
    }
  }

  /** If anything has a name, a state goes by its class and its own name or number there. */
  private static Labels labels(List<Node> items, List<Bandit> kinds) {
    if (items.stream().allMatch(item -> item.find("name").isEmpty())
        && kinds.stream().allMatch(kind -> kind.labels().states().isEmpty())) {
      return Labels.NONE;
    }
    List<String> classNames = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (int c = 0; c < kinds.size(); c++) {
      String name = items.get(c).find("name").map(Node::text).orElse(Integer.toString(c));
      if (classNames.contains(name)) {
        throw items.get(c).error("has the name of class " + classNames.indexOf(name));
      }
      classNames.add(name);
      for (int x = 0; x < kinds.get(c).states(); x++) {
        names.add(name + ":" + kinds.get(c).labels().state(x));
      }
    }
    return Labels.ofStates(names);
  }

  static List<JsonObject> toJson(Bandit bandit) {
    return IntStream.range(0, bandit.classes().count())
        .mapToObj(
            c ->
                new JsonObject()
                    .put("share", bandit.classes().shares().get(c))
                    .putAll(BanditFile.arrays(bandit.only(c))))
        .toList();
  }
}
