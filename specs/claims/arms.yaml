kind: claims
name: N arms, and their mean field
claims:
  - name: map-is-the-expected-next-configuration
    about: >-
      At alpha = M/N the map gives the expected configuration after one step of the index policy
      (Gast, Gaujal and Yan, arXiv:2012.09064).
    forall: {N: arms, M: count, s: jointState, P0: matrix, P1: matrix, priority: vector}
    scope: {arms: 2, count: 2}
    assume:
      - stochastic(P0)
      - stochastic(P1)
    let:
      law: rmabLaw(P0, P1, indexPolicy(priority, M), s, 1)
    show: >-
      sum(t in jointStates -> law[t] * configuration(t))
      == meanFieldMap(P0, P1, priority, M / N, configuration(s))

  - name: one-step-stays-near-the-mean-field
    about: >-
      The expected l1 distance between the next configuration and the map's is at most sqrt(d/N),
      here squared (Chen and Peng, arXiv:2506.02385).
    forall: {N: arms, s: jointState, P0: matrix, P1: matrix, priority: vector, alpha: scalar}
    scope: {states: 2, arms: 2}
    assume:
      - stochastic(P0)
      - stochastic(P1)
    let:
      M: budget(alpha, N)
      law: rmabLaw(P0, P1, indexPolicy(priority, M), s, 1)
      mean: meanFieldMap(P0, P1, priority, M / N, configuration(s))
      distance: sum(t in jointStates -> law[t] * l1Norm(configuration(t) - mean))
    show: distance * distance <= states / N

  - name: many-arms-stay-near-the-mean-field
    about: The same bound where it is tighter, and too hard for the solver.
    forall: {N: arms, M: count, s: jointState, P0: matrix, P1: matrix, priority: vector}
    scope: {arms: 4, count: 4, proof: 1}
    assume:
      - stochastic(P0) and stochastic(P1)
    let:
      law: rmabLaw(P0, P1, indexPolicy(priority, M), s, 1)
      mean: meanFieldMap(P0, P1, priority, M / N, configuration(s))
      distance: sum(t in jointStates -> law[t] * l1Norm(configuration(t) - mean))
    show: distance * distance <= states / N

  - name: step-is-a-distribution
    about: Under a policy whose rows are distributions, so is one step of the joint chain.
    forall: {N: arms, s: jointState, P0: matrix, P1: matrix, pi: policy}
    scope: {states: 2, arms: 2}
    assume:
      - stochastic(P0)
      - stochastic(P1)
      - stochastic(pi)
    show: IsDist(vector(t in jointStates -> rmabStep(P0, P1, pi, s, t)))

  - name: law-follows-its-recursion
    about: The factorised law is the recursion over rmabStep, for any reals.
    forall: {N: arms, steps: count, s: jointState, P0: matrix, P1: matrix, pi: policy}
    scope: {states: 2, arms: 2, count: 1}
    let:
      now: rmabLaw(P0, P1, pi, s, steps)
    show: >-
      rmabLaw(P0, P1, pi, s, steps + 1)
      == vector(t in jointStates -> sum(u in jointStates -> now[u] * rmabStep(P0, P1, pi, u, t)))

  - name: index-policy-keeps-arms-exchangeable
    about: Arms that start in one state stay exchangeable under an index policy.
    forall: {N: arms, M: count, steps: count, s: jointState, P0: matrix, P1: matrix, priority: vector}
    scope: {arms: 2, count: 2}
    assume:
      - forall(i in arms -> s[i] == s[0])
    show: IsExchangeableDist(N, states, rmabLaw(P0, P1, indexPolicy(priority, M), s, steps))

  - name: exchangeable-means-a-distribution
    about: Despite its name, the definition asks only for symmetry, and not for signs or a sum.
    forall: {N: arms, mu: jointVector}
    assume:
      - N >= 2 and states >= 1
      - IsExchangeableDist(N, states, mu)
    show: IsDist(mu)
    expect: refuted

  - name: whole-arms-are-activated
    about: At alpha = M/N the map activates a whole number of arms in each state.
    forall: {N: arms, M: count, m: configuration, priority: vector, x: state}
    let:
      active: activateFraction(priority, M / N, m, x)
    show: budget(active, N) == N * active
