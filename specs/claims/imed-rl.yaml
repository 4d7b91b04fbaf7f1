kind: claims
name: Invariants of IMED-RL
claims:
  - name: skeleton-keeps-the-most-pulled-action
    about: N >= (ln N)^2 for every N, so no state's skeleton is empty.
    forall: {A: actions, h: history, x: state, a: action}
    scope: {states: 2, history: 2}
    assume:
      - rewardsBetween(h, 0, 1)
      - forall(b in actions -> pulls(h, x, b) <= pulls(h, x, a))
    show: contains(skeleton(states, A, h)[x], a)

  - name: skeleton-keeps-every-tried-action
    about: After three pulls of one action the bar is (ln 3)^2 = 1.21, and one pull is too few.
    forall: {A: actions, h: history, x: state, a: action}
    scope: {history: 4}
    assume:
      - rewardsBetween(h, 0, 1)
      - pulls(h, x, a) > 0
    show: contains(skeleton(states, A, h)[x], a)
    expect: refuted

  - name: phi-has-minimum-zero
    about: Value iteration shifts every sweep to minimum 0, wherever it starts.
    forall: {A: actions, h: history, phi: vector}
    scope: {states: 2, history: 2}
    assume:
      - states >= 1 and rewardsBetween(h, 0, 1)
    let:
      next: valueIteration(states, A, h, phi, maxIter = 2).phi
    show: min(x -> next[x]) == 0

  - name: a-sweep-does-not-widen-a-difference
    about: A sweep is non-expansive in the span seminorm.
    forall: {A: actions, h: history, phi: vector, psi: vector}
    scope: {states: 2, history: 2}
    assume:
      - states >= 1 and rewardsBetween(h, 0, 1)
    let:
      p: valueIteration(states, A, h, phi, maxIter = 1).phi
      q: valueIteration(states, A, h, psi, maxIter = 1).phi
    show: >-
      max(x -> p[x] - q[x]) - min(x -> p[x] - q[x])
      <= max(x -> phi[x] - psi[x]) - min(x -> phi[x] - psi[x])

  - name: the-order-of-observations-does-not-matter
    about: The model depends on the counts alone, so a reversed history plans the same.
    forall: {A: actions, h: history, phi: vector}
    scope: {states: 2, history: 2}
    assume:
      - states >= 1 and rewardsBetween(h, 0, 1)
    show: >-
      valueIteration(states, A, h, phi, maxIter = 1)
      == valueIteration(states, A, reversed(h), phi, maxIter = 1)

  - name: value-iteration-is-idempotent
    about: It stops at a small change, not at a fixed point, so a second call moves phi again.
    forall: {A: actions, h: history}
    scope: {history: 2}
    assume:
      - states >= 1 and rewardsBetween(h, 0, 1)
    let:
      once: valueIteration(states, A, h).phi
    show: valueIteration(states, A, h, once).phi == once
    expect: refuted

  - name: untried-actions-come-first
    about: While a state has untried actions, play allows exactly those.
    forall: {A: actions, h: history, phi: vector, x: state}
    scope: {states: 2, history: 2}
    assume:
      - rewardsBetween(h, 0, 1)
      - exists(a in actions -> pulls(h, x, a) == 0)
    let:
      allowed: play(states, A, h, phi, x, maxIter = 2).actions
    show: forall(a in actions -> contains(allowed, a) iff pulls(h, x, a) == 0)

  - name: index-is-nonnegative
    about: Both terms of N K + ln N are at least 0. The logarithm puts this beyond the solver.
    forall: {A: actions, h: history, phi: vector, x: state}
    scope: {states: 2, history: 16}
    assume:
      - rewardsBetween(h, 0, 1) and forall(a in actions -> pulls(h, x, a) > 0)
    let:
      index: multinomialImed(states, A, h, phi, x)
    show: forall(a in actions -> notAbove(0, index[a]))

  - name: play-minimises-the-index
    about: Once every action is tried, play allows only actions of the least index, at the new phi.
    forall: {A: actions, h: history, phi: vector, x: state}
    scope: {states: 2, history: 16}
    assume:
      - rewardsBetween(h, 0, 1) and forall(a in actions -> pulls(h, x, a) > 0)
    let:
      allowed: play(states, A, h, phi, x, maxIter = 2).actions
      index: multinomialImed(states, A, h, valueIteration(states, A, h, phi, maxIter = 2).phi, x)
    show: >-
      size(allowed) > 0
      and forall(a in actions -> contains(allowed, a) implies
        forall(b in actions -> notAbove(index[a], index[b])))

  - name: the-variants-play-alike
    about: The statrl variant adds N ln B to the index of an action that looks worse, and so starves it.
    forall: {A: actions, h: history, x: state}
    scope: {states: 2, history: 8}
    assume:
      - rewardsBetween(h, 0, 1) and forall(a in actions -> pulls(h, x, a) > 0)
    let:
      zero: vector(y -> 0)
    show: >-
      play(states, A, h, zero, x, variant = kinf).actions
      == play(states, A, h, zero, x, variant = statrl).actions
    expect: refuted
