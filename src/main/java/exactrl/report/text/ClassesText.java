package exactrl.report.text;

import exactrl.io.document.JsonObject;
import exactrl.meanfield.ArmClasses;
import exactrl.numeral.Numerals;
import java.util.stream.IntStream;

/** How results name a bandit's classes. A single one goes without saying. */
public final class ClassesText {
  private ClassesText() {}

  /** What follows the number of states. */
  public static String phrase(ArmClasses classes) {
    return classes.isSingle()
        ? ""
        : " in classes of "
            + Text.of(classes.sizes())
            + " with the shares "
            + Text.of(classes.shares().toList().stream().map(Numerals::compact).toList());
  }

  public static JsonObject json(ArmClasses classes) {

    return new JsonObject()
        .put(
            "classes",
            classes.isSingle()
                ? null
                : IntStream.range(0, classes.count())
                    .mapToObj(
                        c ->
                            new JsonObject()
                                .put("share", classes.shares().get(c))
                                .put("firstState", classes.start(c))
                                .put("states", classes.end(c) - classes.start(c)))
                    .toList());
  }
}
