package exactrl.audit.trace;

import exactrl.InvalidInputException;
import exactrl.audit.trace.TraceAudit.Explanation;
import exactrl.catalog.Mistake;
import exactrl.catalog.mistakes.ImedMistake;
import exactrl.field.Doubles;
import exactrl.field.Real;
import exactrl.field.Vector;
import exactrl.imed.EmpiricalModel;
import exactrl.imed.IndexLeeway;
import exactrl.imed.IterationLeeway;
import exactrl.imed.Outlook;
import exactrl.imed.TraceStep;
import exactrl.imed.Variant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for the known mistake that would have logged the same, in either variant. It starts at the
 * first wrong step, and replays a bounded number of steps, so a right log costs nothing.
 */
final class MistakeSearch {
  private static final int WRONG_STEPS = 100;
  private static final int RIGHT_STEPS = 200;

  /** An action alone fits many mistakes by chance; a wrong number fits few. */
  private static final int FEWEST_ACTIONS = 5;

  private static final class Suspect {
    final ImedMistake mistake;
    final Variant variant;
    int explained;
    int misfits;

    /** How far the logged indices are from its own, where they fit. */
    double distance;

    Suspect(ImedMistake mistake, Variant variant) {
      this.mistake = mistake;
      this.variant = variant;
    }
  }

  private final EmpiricalModel<Double> model;
  private final List<Suspect> suspects = new ArrayList<>();
  private int wrongSteps;
  private int rightSteps;
  private boolean sawWrongNumber;

  MistakeSearch(EmpiricalModel<Double> model) {
    this.model = model;
  }

  /** Takes a planned step that is not fragile, before the model counts it. */
  void consider(TraceStep step, Vector<Double> start, List<Departure> departures) {
    boolean wrong = !departures.isEmpty();
    if (wrong ? wrongSteps == WRONG_STEPS : wrongSteps == 0 || rightSteps == RIGHT_STEPS) {
      return;
    } else if (wrongSteps == 0) {
      enlist();
    }
    wrongSteps += wrong ? 1 : 0;
    rightSteps += wrong ? 0 : 1;
    sawWrongNumber |= departures.contains(Departure.INDEX) || departures.contains(Departure.PHI);
    // Rounding can part a log from its own mistake at a tie, so a misfit there does not count.
    int misfit = hasTieInDoubt(step, start) ? 0 : 1;
    for (Suspect suspect : suspects) {
      if (!predicts(suspect, step, start)) {
        suspect.misfits += misfit;
      } else if (wrong) {
        suspect.explained++;
      }
    }
    suspects.removeIf(suspect -> suspect.misfits > Mistake.allowedMisfits(WRONG_STEPS));
  }

  Optional<Explanation> result() {
    return suspects.stream()
        .filter(suspect -> suspect.explained >= (sawWrongNumber ? 1 : FEWEST_ACTIONS))
        .filter(suspect -> suspect.misfits <= Mistake.allowedMisfits(wrongSteps))
        .min(
            Comparator.<Suspect>comparingInt(suspect -> suspect.misfits)
                .thenComparingDouble(suspect -> suspect.distance))
        .map(suspect -> explanation(suspect.mistake, suspect.variant));
  }

  static Explanation explanation(ImedMistake mistake, Variant asked) {
    return new Explanation(mistake.id(), mistake.description(), mistake.variant(asked));
  }

  /**
   * The log's own variant comes first, and so is preferred. A few split ties may be rounding, so
   * that mistake is left to {@link TraceAudit.Ties#areAllSplit}.
   */
  private void enlist() {
    Stream.concat(Stream.of(model.settings().variant()), Stream.of(Variant.values()))
        .distinct()
        .flatMap(variant -> Stream.of(ImedMistake.values()).map(m -> new Suspect(m, variant)))
        .filter(suspect -> suspect.mistake != ImedMistake.ONE_LEADER_ONLY)
        .forEach(suspects::add);
  }

  private boolean hasTieInDoubt(TraceStep step, Vector<Double> start) {
    Vector<Double> phi = step.phi().orElseGet(() -> model.valueIteration(start).phi());
    IndexLeeway leeway = new IterationLeeway(model).indices(step.state(), phi, 0);
    return IntStream.range(0, model.settings().actions())
            .filter(a -> leeway.leading(a).isPresent())
            .count()
        > 1;
  }

  private boolean predicts(Suspect suspect, TraceStep step, Vector<Double> start) {
    ImedMistake mistake = suspect.mistake;
    Vector<Double> phi = mistake.iterate(model, start).phi();
    if (step.phi().isPresent()
        && TraceAudit.isPhiOff(step.phi().get().minus(phi).abs().largest(), phi.largest())) {
      return false;
    }
    Outlook<Double> outlook = Outlook.of(model, step.state(), step.phi().orElse(phi));
    Vector<Double> index;
    try {
      List<Real<Double>> indices = mistake.indices(outlook, suspect.variant);
      index = Doubles.vector(indices.stream().mapToDouble(Real::approximate).toArray());
    } catch (ArithmeticException | InvalidInputException noValue) {
      return step.index().filter(logged -> logged.toList().contains(Double.NaN)).isPresent();
    }
    if (step.index().isEmpty()) {
      return !TraceAudit.isIndexOff(index.get(step.action()), index.smallest());
    }
    Vector<Double> logged = step.index().get();
    double distance = 0;
    for (int action = 0; action < index.size(); action++) {
      if (TraceAudit.isIndexOff(logged.get(action), index.get(action))) {
        return false;
      }
      distance += TraceAudit.distance(logged.get(action), index.get(action));
    }
    suspect.distance += distance;
    return logged.get(step.action()) <= logged.smallest();
  }
}
