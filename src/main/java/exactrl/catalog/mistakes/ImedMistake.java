package exactrl.catalog.mistakes;

import exactrl.field.AffineForm;
import exactrl.field.Doubles;
import exactrl.field.Field;
import exactrl.field.Real;
import exactrl.field.Vector;
import exactrl.imed.Choice;
import exactrl.imed.EmpiricalModel;
import exactrl.imed.Outlook;
import exactrl.imed.PairStatistics;
import exactrl.imed.ValueIteration;
import exactrl.imed.Variant;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * The known mistakes in IMED-RL, each as an agent that does one step its own way. They run in any
 * field: exactly for conformance, and in doubles along a trace. Where the mistaken code has no
 * value, a step throws {@link ArithmeticException}.
 */
public enum ImedMistake {
  SKELETON_STRICT(Step.SKELETON, "Admits N > (ln N_max)^2, where the skeleton has >=.") {
    @Override
    List<Integer> skeleton(EmpiricalModel<?> model, int state) {
      double ln = lnOfMostPulls(model, state);
      return pulledOver(ln < 0 ? -1 : ln * ln, model, state);
    }
  },
  SKELETON_LOG_NOT_SQUARED(Step.SKELETON, "Admits N >= ln N_max, without the square.") {
    @Override
    List<Integer> skeleton(EmpiricalModel<?> model, int state) {
      return pulledOver(Math.nextDown(lnOfMostPulls(model, state)), model, state);
    }
  },
  ITERATION_OVER_ALL_ACTIONS(Step.ITERATION, "Iterates over all actions, not over the skeleton.") {
    @Override
    List<Integer> skeleton(EmpiricalModel<?> model, int state) {
      return actions(model).boxed().toList();
    }
  },
  PRIOR_FORGOTTEN(Step.ITERATION, "Drops the pseudo-observation once an action has been tried.") {
    /** A mean x of N + 1 observations, one of them the prior p, is p + (x − p)(N + 1)/N without. */
    @Override
    <T> AffineForm<T> value(PairStatistics<T> pair) {
      if (pair.pulls() == 0) {
        return pair.value();
      }
      Field<T> field = pair.transitions().field();
      int states = pair.transitions().size();
      Vector<T> prior =
          field.vector(
              states + 1, i -> field.divide(field.one(), field.of(i < states ? states : 2)));
      Vector<T> means =
          pair.transitions()
              .concat(field.vector(List.of(pair.meanReward())))
              .minus(prior)
              .scale(field.divide(field.of(pair.pulls() + 1), field.of(pair.pulls())))
              .plus(prior);
      return AffineForm.of(means.get(states), means.slice(0, states));
    }
  },
  ITERATION_FROM_ZERO(Step.ITERATION, "Starts value iteration from zeros, not from phi.") {
    @Override
    public <T> ValueIteration<T> iterate(EmpiricalModel<T> model, Vector<T> start) {
      return model.valueIteration(model.zeroPhi());
    }
  },
  STATRL_INDEX(Step.INDEX, "Computes the index of statrl, with its extra N ln B, for kinf.") {
    @Override
    public Variant variant(Variant asked) {
      return Variant.STATRL;
    }
  },
  EXTRA_N_LN_B(Step.INDEX, "Adds N ln B to the index of each action that does not lead.") {
    @Override
    <T> Real<T> trailing(Outlook<T> o, Real<T> divergence, long n, Variant variant) {
      Real<T> right = super.trailing(o, divergence, n, variant);
      return variant == Variant.KINF ? right.plus(ln(o, o.bound()).times(n)) : right;
    }
  },
  VARIANT_IGNORED(Step.INDEX, "Computes the index kinf when the variant statrl is asked for.") {
    @Override
    public Variant variant(Variant asked) {
      return Variant.KINF;
    }
  },
  MU_OVER_SKELETON(Step.INDEX, "Takes mu over the skeleton only, not over all actions.") {
    @Override
    public <T> List<Real<T>> indices(Outlook<T> o, Variant asked) {
      List<T> admitted = o.model().skeleton(o.state()).stream().map(o.q()::get).toList();
      return o.withMu(field(o).vector(admitted).largest()).indices(asked);
    }
  },
  ONE_LEADER_ONLY(
      Step.INDEX, "Gives ln N to only one of the actions with q = mu, as argmax does.") {
    @Override
    boolean leads(Outlook<?> o, int action) {
      return action == o.leader();
    }
  },
  PRIOR_COUNTED_IN_N(Step.INDEX, "Counts the pseudo-observation in N.") {
    @Override
    long pulls(PairStatistics<?> pair) {
      return pair.pulls() + 1;
    }
  },
  LN_N_MISSING(Step.INDEX, "Leaves ln N out of the index of an action that does not lead.") {
    @Override
    <T> Real<T> trailing(Outlook<T> o, Real<T> divergence, long n, Variant variant) {
      return divergence.times(n);
    }
  },
  N_MISSING(Step.INDEX, "Takes K + ln N as the index, not N K + ln N.") {
    @Override
    <T> Real<T> trailing(Outlook<T> o, Real<T> divergence, long n, Variant variant) {
      return divergence.plus(ln(o, field(o).of(n)));
    }
  },
  LN_K_FOR_LN_N(Step.INDEX, "Takes N K + ln K as the index, not N K + ln N.") {
    @Override
    <T> Real<T> trailing(Outlook<T> o, Real<T> divergence, long n, Variant variant) {
      if (divergence.isInfinite()) {
        return divergence;
      }
      hasValueIf(divergence.approximate() > 0);
      return divergence
          .times(n)
          .plus(ln(o, field(o).of(Doubles.exactly(divergence.approximate()))));
    }
  },
  INFINITE_INDEX_MISSED(
      Step.INDEX, "Divides by B - mu where that is 0, and the index is infinite.") {
    @Override
    <T> Real<T> trailing(Outlook<T> o, Real<T> divergence, long n, Variant variant) {
      hasValueIf(!divergence.isInfinite());
      return super.trailing(o, divergence, n, variant);
    }
  },
  LAMBDA_ENDS_BELOW_ZERO(Step.INDEX, "Ends lambda 0.01/B earlier even where that is below 0.") {
    @Override
    <T> Real<T> trailing(Outlook<T> o, Real<T> divergence, long n, Variant variant) {
      Field<T> field = field(o);
      T room = field.subtract(o.bound(), o.mu());
      hasValueIf(field.lessOrEqual(room, field.multiply(field.of(100), o.bound())));
      return super.trailing(o, divergence, n, variant);
    }
  },
  UNSEEN_REWARD_ONE(
      Step.INDEX,
      "Lists the reward 1 with weight 0; above maxReward, that gives 0 * ln(negative).") {
    @Override
    <T> Real<T> trailing(Outlook<T> o, Real<T> divergence, long n, Variant variant) {
      Field<T> field = field(o);
      hasValueIf(
          divergence.isInfinite()
              || field.lessOrEqual(field.one(), o.model().settings().maxReward()));
      return super.trailing(o, divergence, n, variant);
    }

    /** It depends on whether the optimiser tries a λ past that reward's pole. */
    @Override
    boolean mayEscape() {
      return true;
    }
  },
  PLAY_WITHOUT_ITERATION(Step.PLAY, "Plays from the old phi, without a fresh value iteration.") {
    @Override
    public <T> ValueIteration<T> iterate(EmpiricalModel<T> model, Vector<T> start) {
      return new ValueIteration<>(start, 0, true);
    }
  },
  FIRST_ACTION_ONLY(Step.PLAY, "Allows only the first of the actions that tie, as argmin does.") {
    @Override
    Choice choose(Choice allowed) {
      return new Choice(allowed.actions().subList(0, 1), false);
    }
  };

  /** Where the mistake is first seen. */
  enum Step {
    SKELETON,
    ITERATION,
    INDEX,
    PLAY
  }

  private final Step step;
  private final String description;

  ImedMistake(Step step, String description) {
    this.step = step;
    this.description = description;
  }

  /** Its name in reports, such as "ln-k-for-ln-n". */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public String description() {
    return description;
  }

  /** The variant that it computes when asked for this one. */
  public Variant variant(Variant asked) {
    return asked;
  }

  public <T> ValueIteration<T> iterate(EmpiricalModel<T> model, Vector<T> start) {
    List<List<AffineForm<T>>> values =
        IntStream.range(0, model.settings().states())
            .mapToObj(s -> skeleton(model, s).stream().map(a -> value(model.pair(s, a))).toList())
            .toList();
    return ValueIteration.run(
        values, start, model.settings().epsilon(), model.settings().maxIter());
  }

  public <T> List<Real<T>> indices(Outlook<T> o, Variant asked) {
    Variant variant = variant(asked);
    return actions(o.model())
        .mapToObj(
            action -> {
              long n = pulls(o.model().pair(o.state(), action));
              return leads(o, action)
                  ? ln(o, field(o).of(n))
                  : trailing(o, o.divergence(action, variant, field(o).logarithms()), n, variant);
            })
        .toList();
  }

  Step step() {
    return step;
  }

  List<Integer> skeleton(EmpiricalModel<?> model, int state) {
    return model.skeleton(state);
  }

  <T> AffineForm<T> value(PairStatistics<T> pair) {
    return pair.value();
  }

  boolean leads(Outlook<?> o, int action) {
    return o.leads(action);
  }

  long pulls(PairStatistics<?> pair) {
    return pair.pulls();
  }

  /** The index of an action that does not lead. */
  <T> Real<T> trailing(Outlook<T> o, Real<T> divergence, long n, Variant variant) {
    return divergence.times(n).plus(ln(o, field(o).of(n)));
  }

  Choice choose(Choice allowed) {
    return allowed;
  }

  /** Whether code with this mistake may get through a case on which it has no value here. */
  boolean mayEscape() {
    return false;
  }

  private static void hasValueIf(boolean condition) {
    if (!condition) {
      throw new ArithmeticException("the mistaken index has no value");
    }
  }

  private static double lnOfMostPulls(EmpiricalModel<?> model, int state) {
    return StrictMath.log(
        (double) actions(model).mapToLong(a -> model.pair(state, a).pulls()).max().orElseThrow());
  }

  private static List<Integer> pulledOver(double bar, EmpiricalModel<?> model, int state) {
    return actions(model).filter(a -> (double) model.pair(state, a).pulls() > bar).boxed().toList();
  }

  private static <T> Real<T> ln(Outlook<T> o, T x) {
    hasValueIf(field(o).less(field(o).zero(), x));
    return field(o).logarithms().ln(x);
  }

  private static <T> Field<T> field(Outlook<T> o) {
    return o.phi().field();
  }

  private static IntStream actions(EmpiricalModel<?> model) {
    return IntStream.range(0, model.settings().actions());
  }
}
