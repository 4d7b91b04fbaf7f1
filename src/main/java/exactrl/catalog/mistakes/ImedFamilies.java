package exactrl.catalog.mistakes;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.ImedValues;
import exactrl.catalog.Value;
import exactrl.field.Real;
import exactrl.field.Vector;
import exactrl.imed.Choice;
import exactrl.imed.EmpiricalModel;
import exactrl.imed.Outlook;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each {@link ImedMistake} makes of the definitions. All carry over to {@code play}. */
final class ImedFamilies {
  private final ImedMistake mistake;

  private ImedFamilies(ImedMistake mistake) {
    this.mistake = mistake;
  }

  static List<MistakeFamily> all() {
    return Stream.of(ImedMistake.values()).map(each -> new ImedFamilies(each).family()).toList();
  }

  private MistakeFamily family() {
    MistakeFamily playing =
        MistakeFamily.mistake(mistake.id(), mistake.description())
            .possiblyRightOn((arguments, inDoubles) -> mistake.mayEscape())
            .in((right, a) -> play(a), "play");
    MistakeFamily iterating = playing.in((right, a) -> iteration(a), "valueIteration");
    return switch (mistake.step()) {
      case SKELETON -> iterating.in((right, a) -> skeleton(a), "skeleton");
      case ITERATION -> iterating;
      case INDEX -> playing.in((right, a) -> indices(a), "multinomialImed");
      case PLAY -> playing;
    };
  }

  private Value<BigRational> skeleton(Arguments<BigRational> a) {
    EmpiricalModel<BigRational> model = ImedValues.model(a);
    return new Value.Sequence<>(
        IntStream.range(0, model.settings().states())
            .mapToObj(state -> Value.<BigRational>wholes(mistake.skeleton(model, state)))
            .toList());
  }

  private Value<BigRational> iteration(Arguments<BigRational> a) {
    return ImedValues.value(mistake.iterate(ImedValues.model(a), ImedValues.phi(a)));
  }

  private Value<BigRational> indices(Arguments<BigRational> a) {
    return ImedValues.value(
        a.field(), indices(ImedValues.model(a), a.whole("state"), ImedValues.phi(a)));
  }

  private List<Real<BigRational>> indices(
      EmpiricalModel<BigRational> model, int state, Vector<BigRational> phi) {
    return mistake.indices(Outlook.of(model, state, phi), model.settings().variant());
  }

  private Value<BigRational> play(Arguments<BigRational> a) {
    EmpiricalModel<BigRational> model = ImedValues.model(a);
    int state = a.whole("state");
    Choice allowed =
        model.allSelected(state)
            ? Choice.minimising(
                indices(model, state, mistake.iterate(model, ImedValues.phi(a)).phi()))
            : new Choice(model.untried(state), false);
    return ImedValues.value(mistake.choose(allowed));
  }
}
