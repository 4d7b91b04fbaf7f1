package exactrl.audit;

import exactrl.field.Field;
import exactrl.field.Flip;
import exactrl.field.Shadow;
import exactrl.field.ShadowField;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Finds the first comparison of a computation that doubles decide the other way. */
final class FlipSearch {
  private static final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stop() {
      super(null, null, false, false);
    }
  }

  private FlipSearch() {}

  static Optional<Flip> first(Function<Field<Shadow>, ?> computation) {
    List<Flip> found = new ArrayList<>();
    try {
      var unused =
          computation.apply(
              new ShadowField(
                  flip -> {
                    found.add(flip);
                    throw new Stop();
                  }));
      return Optional.empty();
    } catch (Stop stop) {
      return found.stream().findFirst();
    }
  }
}
