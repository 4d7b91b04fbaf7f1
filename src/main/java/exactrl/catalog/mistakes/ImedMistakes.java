package exactrl.catalog.mistakes;

import static exactrl.catalog.mistakes.MistakeFamily.mistake;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.ImedValues;
import exactrl.catalog.Value;
import exactrl.field.AffineForm;
import exactrl.field.Rationals;
import exactrl.field.Real;
import exactrl.field.Vector;
import exactrl.imed.Choice;
import exactrl.imed.EmpiricalModel;
import exactrl.imed.Outlook;
import exactrl.imed.PairStatistics;
import exactrl.imed.ValueIteration;
import exactrl.imed.Variant;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Mistakes in the steps of IMED-RL. Each carries over to {@code play}. */
final class ImedMistakes {
  private static final String ITERATION = "valueIteration";
  private static final String INDEX = "multinomialImed";
  private static final String PLAY = "play";

  private interface Skeletons
      extends BiFunction<EmpiricalModel<BigRational>, Integer, List<Integer>> {}

  private interface Iteration
      extends BiFunction<
          EmpiricalModel<BigRational>, Vector<BigRational>, ValueIteration<BigRational>> {}

  private interface Indices extends Function<Outlook<BigRational>, List<Real<BigRational>>> {}

  private ImedMistakes() {}

  static List<MistakeFamily> all() {
    return List.of(
        admitting(
            mistake("skeleton-strict", "Admits N > (ln N_max)^2, where the skeleton has >=."),
            (n, most) -> most == 0 || n > square(StrictMath.log(most))),
        admitting(
            mistake("skeleton-log-not-squared", "Admits N >= ln N_max, without the square."),
            (n, most) -> n >= StrictMath.log(most)),
        iterating(
            mistake(
                "iteration-over-all-actions", "Iterates over all actions, not over the skeleton."),
            over((model, state) -> actions(model).boxed().toList(), PairStatistics::value)),
        iterating(
            mistake(
                "prior-forgotten", "Drops the pseudo-observation once an action has been tried."),
            over(EmpiricalModel::skeleton, ImedMistakes::withoutPrior)),
        iterating(
            mistake("iteration-from-zero", "Starts value iteration from zeros, not from phi."),
            (model, phi) -> model.valueIteration(model.zeroPhi())),
        mistake("statrl-index", "Computes the index of statrl, with its extra N ln B, for kinf.")
            .reading(a -> a.with("variant", new Value.Word<>("statrl")), INDEX, PLAY),
        indexing(
            mistake("extra-n-ln-b", "Adds N ln B to the index of each action that does not lead."),
            plusWhereBehind(
                (o, action) ->
                    ln(variant(o) == Variant.KINF ? o.bound() : EXACT.one())
                        .times(pulls(o, action)))),
        mistake("variant-ignored", "Computes the index kinf when the variant statrl is asked for.")
            .reading(a -> a.with("variant", new Value.Word<>("kinf")), INDEX, PLAY),
        indexing(
            mistake("mu-over-skeleton", "Takes mu over the skeleton only, not over all actions."),
            o -> indices(withMuOverSkeleton(o))),
        indexing(
            mistake("prior-counted-in-n", "Counts the pseudo-observation in N."),
            eachAction(
                (o, action) ->
                    divergence(o, action)
                        .times(pulls(o, action) + 1)
                        .plus(ln(EXACT.of(pulls(o, action) + 1))))),
        indexing(
            mistake(
                "ln-n-missing", "Leaves ln N out of the index of an action that does not lead."),
            plusWhereBehind((o, action) -> ln(Rationals.of(1, pulls(o, action))))),
        indexing(
            mistake("n-missing", "Takes K + ln N as the index, not N K + ln N."),
            eachAction((o, action) -> divergence(o, action).plus(ln(EXACT.of(pulls(o, action)))))),
        mistake(
                "play-without-iteration",
                "Plays from the old phi, without a fresh value iteration.")
            .in(
                (right, a) ->
                    play(
                        a,
                        (model, phi) -> new ValueIteration<>(phi, 0, true),
                        ImedMistakes::indices),
                PLAY),
        mistake(
                "first-action-only",
                "Allows only the first of the actions that tie, as argmin does.")
            .in(
                (right, a) -> {
                  Choice all = choice(a, EmpiricalModel::valueIteration, ImedMistakes::indices);
                  return ImedValues.value(new Choice(all.actions().subList(0, 1), false));
                },
                PLAY));
  }

  private static MistakeFamily admitting(
      MistakeFamily family, BiPredicate<Double, Double> ofPullsAndMost) {
    Skeletons skeletons =
        (model, state) -> {
          double[] pulls =
              actions(model)
                  .mapToDouble(action -> (double) model.pair(state, action).pulls())
                  .toArray();
          double most = actions(model).mapToDouble(action -> pulls[action]).max().orElseThrow();
          return actions(model)
              .filter(action -> ofPullsAndMost.test(pulls[action], most))
              .boxed()
              .toList();
        };
    return iterating(family, over(skeletons, PairStatistics::value))
        .in(
            (right, a) -> {
              EmpiricalModel<BigRational> model = ImedValues.model(a);
              return new Value.Sequence<>(
                  states(model)
                      .mapToObj(state -> Value.<BigRational>wholes(skeletons.apply(model, state)))
                      .toList());
            },
            "skeleton");
  }

  private static MistakeFamily iterating(MistakeFamily family, Iteration iteration) {
    return family
        .in(
            (right, a) -> ImedValues.value(iteration.apply(ImedValues.model(a), ImedValues.phi(a))),
            ITERATION)
        .in((right, a) -> play(a, iteration, ImedMistakes::indices), PLAY);
  }

  private static MistakeFamily indexing(MistakeFamily family, Indices indices) {
    return family
        .in(
            (right, a) ->
                ImedValues.value(
                    a.field(),
                    indices.apply(
                        Outlook.of(ImedValues.model(a), a.whole("state"), ImedValues.phi(a)))),
            INDEX)
        .in((right, a) -> play(a, EmpiricalModel::valueIteration, indices), PLAY);
  }

  private static Value<BigRational> play(
      Arguments<BigRational> a, Iteration iteration, Indices indices) {
    return ImedValues.value(choice(a, iteration, indices));
  }

  private static Choice choice(Arguments<BigRational> a, Iteration iteration, Indices indices) {
    EmpiricalModel<BigRational> model = ImedValues.model(a);
    int state = a.whole("state");
    return model.allSelected(state)
        ? Choice.minimising(
            indices.apply(
                Outlook.of(model, state, iteration.apply(model, ImedValues.phi(a)).phi())))
        : new Choice(model.untried(state), false);
  }

  private static Iteration over(
      Skeletons skeletons, Function<PairStatistics<BigRational>, AffineForm<BigRational>> value) {
    return (model, phi) ->
        ValueIteration.run(
            states(model)
                .mapToObj(
                    s ->
                        skeletons.apply(model, s).stream()
                            .map(a -> model.pair(s, a))
                            .map(value)
                            .toList())
                .toList(),
            phi,
            model.settings().epsilon(),
            model.settings().maxIter());
  }

  /** A mean x over N + 1 observations, one of them the prior p, is p + (x − p)(N + 1)/N without. */
  private static AffineForm<BigRational> withoutPrior(PairStatistics<BigRational> pair) {
    if (pair.pulls() == 0) {
      return pair.value();
    }
    int states = pair.transitions().size();
    Vector<BigRational> prior =
        EXACT.vector(states + 1, i -> Rationals.of(1, i < states ? states : 2));
    Vector<BigRational> means =
        pair.transitions()
            .concat(EXACT.vector(List.of(pair.meanReward())))
            .minus(prior)
            .scale(Rationals.of(pair.pulls() + 1, pair.pulls()))
            .plus(prior);
    return AffineForm.of(means.get(states), means.slice(0, states));
  }

  private static Outlook<BigRational> withMuOverSkeleton(Outlook<BigRational> o) {
    BigRational mu =
        o.model().skeleton(o.state()).stream().map(o.q()::get).reduce(EXACT::max).orElseThrow();
    return new Outlook<>(o.model(), o.state(), o.phi(), o.q(), mu, o.bound());
  }

  private static Indices plusWhereBehind(
      BiFunction<Outlook<BigRational>, Integer, Real<BigRational>> extra) {
    return eachAction(
        (o, action) ->
            divergence(o, action)
                .times(pulls(o, action))
                .plus(ln(EXACT.of(pulls(o, action))))
                .plus(o.leads(action) ? ln(EXACT.one()) : extra.apply(o, action)));
  }

  private static Indices eachAction(
      BiFunction<Outlook<BigRational>, Integer, Real<BigRational>> index) {
    return o -> actions(o.model()).mapToObj(action -> index.apply(o, action)).toList();
  }

  private static List<Real<BigRational>> indices(Outlook<BigRational> o) {
    return o.indices(variant(o));
  }

  private static Real<BigRational> divergence(Outlook<BigRational> o, int action) {
    return o.leads(action) ? ln(EXACT.one()) : o.divergence(action, variant(o), EXACT.logarithms());
  }

  private static Variant variant(Outlook<BigRational> o) {
    return o.model().settings().variant();
  }

  private static long pulls(Outlook<BigRational> o, int action) {
    return o.model().pair(o.state(), action).pulls();
  }

  private static Real<BigRational> ln(BigRational x) {
    return EXACT.logarithms().ln(x);
  }

  private static double square(double x) {
    return x * x;
  }

  private static IntStream states(EmpiricalModel<BigRational> model) {
    return IntStream.range(0, model.settings().states());
  }

  private static IntStream actions(EmpiricalModel<BigRational> model) {
    return IntStream.range(0, model.settings().actions());
  }
}
