kind: claims
name: How the budget is spent
claims:
  - name: budget-is-respected
    about: The activated mass never exceeds the budget.
    forall: {priority: vector, mass: vector, alpha: scalar}
    assume:
      - distinct(priority)
      - forall(x -> mass[x] >= 0)
      - 0 <= alpha
    show: sum(x -> activateFraction(priority, alpha, mass, x)) <= alpha

  - name: budget-is-spent
    about: The whole budget is used, unless the mass runs out first.
    forall: {priority: vector, mass: vector, alpha: scalar}
    assume:
      - distinct(priority)
      - forall(x -> mass[x] >= 0)
      - 0 <= alpha
    show: sum(x -> activateFraction(priority, alpha, mass, x)) == min(alpha, sum(x -> mass[x]))

  - name: ties-never-underspend
    about: With tied priorities the activated mass can be too large, but never too small.
    forall: {priority: vector, mass: vector, alpha: scalar}
    assume:
      - forall(x -> mass[x] >= 0)
    show: sum(x -> activateFraction(priority, alpha, mass, x)) >= min(alpha, sum(x -> mass[x]))

  - name: budget-is-respected-under-ties
    about: Tied states do not count each other's mass, so each of them spends what is left.
    forall: {priority: vector, mass: vector, alpha: scalar}
    assume:
      - IsDist(mass)
      - 0 < alpha < 1
    show: sum(x -> activateFraction(priority, alpha, mass, x)) <= alpha
    expect: refuted

  - name: activation-is-nonnegative
    about: No state has a negative activated mass.
    forall: {priority: vector, mass: vector, alpha: scalar, x: state}
    assume:
      - mass[x] >= 0
    show: activateFraction(priority, alpha, mass, x) >= 0

  - name: passive-remainder-is-nonnegative
    about: >-
      It is tempting to think that a negative mass leaves a negative passive remainder. It cannot:
      the activated mass is a minimum with the mass itself.
    forall: {priority: vector, mass: vector, alpha: scalar, x: state}
    show: mass[x] - activateFraction(priority, alpha, mass, x) >= 0

  - name: activation-probability-is-a-probability
    about: >-
      It looks like a ratio of two arbitrary reals, yet it never leaves [0, 1]; a negative mass gives
      exactly 1.
    forall: {priority: vector, mass: vector, alpha: scalar, x: state}
    show: 0 <= meanFieldActivationProb(priority, alpha, mass, x) <= 1

  - name: local-policy-is-a-distribution
    about: The two actions' weights are at least 0 and sum to 1, for any reals.
    forall: {priority: vector, mass: vector, alpha: scalar, x: state}
    let:
      active: meanFieldLocalPolicy(priority, alpha, mass, x, true)
      passive: meanFieldLocalPolicy(priority, alpha, mass, x, false)
    show: active >= 0 and passive >= 0 and active + passive == 1

  - name: probability-times-mass-is-activation
    about: The local policy activates exactly the mass that the mean field does, even at mass 0.
    forall: {priority: vector, mass: vector, alpha: scalar, x: state}
    show: >-
      meanFieldActivationProb(priority, alpha, mass, x) * mass[x]
      == activateFraction(priority, alpha, mass, x)

  - name: activation-grows-with-the-budget
    about: More budget activates no less of a state, and no more than the increase.
    forall: {priority: vector, mass: vector, alpha: scalar, beta: scalar, x: state}
    assume:
      - alpha <= beta
    show: >-
      0 <= activateFraction(priority, beta, mass, x) - activateFraction(priority, alpha, mass, x)
      <= beta - alpha

  - name: higher-priority-is-served-first
    about: A state gets some of the budget only when every state above it is fully active.
    forall: {priority: vector, mass: vector, alpha: scalar, x: state, y: state}
    assume:
      - forall(z -> mass[z] >= 0)
      - priority[x] < priority[y]
      - activateFraction(priority, alpha, mass, x) > 0
    show: activateFraction(priority, alpha, mass, y) == mass[y]

  - name: only-the-order-of-priorities-matters
    about: An increasing affine change of the priorities changes no state's mass ahead.
    forall: {priority: vector, mass: vector, shift: scalar, factor: scalar, x: state}
    assume:
      - factor > 0
    show: >-
      higherPriorityMass(vector(y -> factor * priority[y] + shift), mass, x)
      == higherPriorityMass(priority, mass, x)
