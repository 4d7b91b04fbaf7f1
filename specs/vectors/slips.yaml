kind: vectors
name: slips
source: >-
  The smallest cases found that tell a definition from a known mistake. Values from the literal
  formulas in Python fractions, with logarithms from mpmath at 50 digits.
cases:
  - id: higherPriorityMass/not-ties-broken-backwards
    definition: higherPriorityMass
    args:
      priority: [0, 0]
      mass: [0, 1]
      state: 0
    value: 0
  - id: activateFraction/not-ties-broken-backwards
    definition: activateFraction
    args:
      priority: [0, 0]
      alpha: 1
      mass: [1, 1]
      state: 0
    value: 1
  - id: IsPriorityRegion/not-ties-broken-backwards
    definition: IsPriorityRegion
    args:
      priority: [0, 0]
      alpha: 0
      mass: [1, 1]
      state: 0
    value: true
  - id: meanFieldActivationProb/not-ties-count-as-higher
    definition: meanFieldActivationProb
    args:
      priority: [0, 0]
      alpha: 1
      mass: [1, 1]
      state: 0
    value: 1
  - id: meanFieldActivationProb/not-ties-broken-by-index
    definition: meanFieldActivationProb
    args:
      priority: [0, 0]
      alpha: 1
      mass: [1, 1]
      state: 1
    value: 1
  - id: meanFieldLocalPolicy/not-ties-count-as-higher
    definition: meanFieldLocalPolicy
    args:
      priority: [0, 0]
      alpha: 0
      mass: [-1, 1]
      state: 1
      active: true
    value: 0
  - id: meanFieldLocalPolicy/not-ties-broken-backwards
    definition: meanFieldLocalPolicy
    args:
      priority: [0, 0]
      alpha: 1
      mass: [1, 1]
      state: 0
      active: true
    value: 1
  - id: meanFieldLocalPolicy/not-no-lower-clamp
    definition: meanFieldLocalPolicy
    args:
      priority: [0]
      alpha: -1
      mass: [1]
      state: 0
      active: true
    value: 0
  - id: meanFieldLocalPolicy/not-tolerance-on-mass
    definition: meanFieldLocalPolicy
    args:
      priority: [0]
      alpha: 0
      mass: ["-1/1000000000"]
      state: 0
      active: true
    value: 1
  - id: rmabStep/not-rows-normalised
    definition: rmabStep
    args:
      P0: [[0]]
      P1: [[2]]
      policy: {priority: [0], budget: 1}
      from: [0]
      to: [0]
    value: 2
  - id: rmabLaw/not-rows-normalised
    definition: rmabLaw
    args:
      P0: [[-1]]
      P1: [[0]]
      policy: {priority: [0], budget: 0}
      from: [0]
      steps: 1
    value: [-1]
  - id: IsExchangeableDist/not-reversal-only
    definition: IsExchangeableDist
    args:
      arms: 3
      states: 2
      vector: [0, 0, 1, 0, 0, 0, 0, 0]
    value: false
  - id: IsNonDegenerateMeanField/not-ties-broken-by-index
    definition: IsNonDegenerateMeanField
    args:
      priority: [0, 0]
      alpha: 0
      mass: ["-1/2", 1]
    value: false
  - id: IsNonDegenerateMeanField/not-ties-broken-backwards
    definition: IsNonDegenerateMeanField
    args:
      priority: [0, 0]
      alpha: 0
      mass: [1, "-1/2"]
    value: false
  - id: skeleton/not-skeleton-strict
    definition: skeleton
    args:
      states: 1
      actions: 2
      history: [[0, 1, 0, 0]]
    value: [[0, 1]]
  - id: skeleton/not-skeleton-log-not-squared
    definition: skeleton
    args:
      states: 1
      actions: 2
      history: [[0, 0, 0, 0], [0, 1, 0, 0], [0, 1, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0], [0, 1, 0, 0], [0, 1, 0, 0]]
    value: [[1]]
  - id: valueIteration/not-skeleton-strict
    definition: valueIteration
    args:
      states: 2
      actions: 2
      history: [[1, 1, 0, 0]]
    value: {phi: [0, 0], sweeps: 1, converged: true}
  - id: valueIteration/not-skeleton-log-not-squared
    definition: valueIteration
    args:
      states: 2
      actions: 2
      history: [[0, 1, 0, 1], [0, 1, 0, 1], [0, 1, 0, 0], [0, 0, 0, 1], [0, 0, 0, 1], [0, 1, 0, 0], [0, 1, 0, 1]]
    value: {phi: [0, "7975/20736"], sweeps: 4, converged: true}
  - id: valueIteration/not-iteration-from-zero
    definition: valueIteration
    args:
      states: 1
      actions: 1
      history: []
      phi: [1]
    value: {phi: [0], sweeps: 2, converged: true}
  - id: multinomialImed/not-statrl-index
    definition: multinomialImed
    args:
      states: 1
      actions: 2
      history: [[0, 1, 0, 0], [0, 0, 1, 0]]
      state: 0
    value: [{lo: "-0.000000000000000000001", hi: "0.000000000000000000002"}, {lo: "1.039720770839917964124", hi: "1.039720770839917964127"}]
  - id: multinomialImed/not-extra-n-ln-b
    definition: multinomialImed
    args:
      states: 1
      actions: 2
      history: [[0, 1, 0, 0], [0, 0, 1, 0]]
      phi: [1]
      state: 0
    value: [{lo: "-0.000000000000000000001", hi: "0.000000000000000000002"}, {lo: "1.039720770839917964124", hi: "1.039720770839917964127"}]
  - id: multinomialImed/not-variant-ignored
    definition: multinomialImed
    args:
      states: 1
      actions: 2
      history: [[0, 1, 0, 0], [0, 0, 1, 0]]
      state: 0
      variant: statrl
    value: [{lo: "-0.000000000000000000001", hi: "0.000000000000000000002"}, {lo: "1.038156999882661563568", hi: "1.038156999882661563571"}]
  - id: multinomialImed/not-mu-over-skeleton
    definition: multinomialImed
    args:
      states: 1
      actions: 2
      history: [[0, 0, 0, 0], [0, 1, 0, 0], [0, 1, 0, 0], [0, 1, 0, 0]]
      state: 0
    value: [{lo: "-0.000000000000000000001", hi: "0.000000000000000000002"}, {lo: "1.441798120603493491648", hi: "1.441798120603493491651"}]
  - id: play/not-skeleton-strict
    definition: play
    args:
      states: 2
      actions: 2
      history: [[0, 1, 1, 1], [0, 0, "1/2", 0], [1, 1, 0, 1]]
      state: 0
    value: {actions: [1], undecided: false}
  - id: play/not-skeleton-log-not-squared
    definition: play
    args:
      states: 2
      actions: 2
      history: [[0, 0, 0, 0], [0, 1, 0, 0], [0, 1, 0, 0], [0, 1, 0, 0], [0, 1, 0, 1], [0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 1, 0], [1, 1, 0, 1]]
      state: 1
    value: {actions: [1], undecided: false}
  - id: play/not-iteration-from-zero
    definition: play
    args:
      states: 2
      actions: 2
      history: [[1, 1, 0, 0], [1, 0, 0, 1]]
      phi: [1, 0]
      state: 1
      epsilon: 2
    value: {actions: [0, 1], undecided: false}
  - id: play/not-statrl-index
    definition: play
    args:
      states: 1
      actions: 2
      history: [[0, 1, 0, 0], [0, 0, "1/3", 0]]
      state: 0
      maxReward: "1/2"
    value: {actions: [0], undecided: false}
  - id: play/not-variant-ignored
    definition: play
    args:
      states: 1
      actions: 2
      history: [[0, 0, 0, 0], [0, 1, 1, 0], [0, 1, 0, 0]]
      state: 0
      maxReward: 2
      variant: statrl
    value: {actions: [1], undecided: false}
  - id: play/not-mu-over-skeleton
    definition: play
    args:
      states: 1
      actions: 3
      history: [[0, 1, 0, 0], [0, 2, 1, 0], [0, 1, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]]
      state: 0
    value: {actions: [2], undecided: false}
  - id: play/not-prior-counted-in-n
    definition: play
    args:
      states: 1
      actions: 2
      history: [[0, 0, 0, 0], [0, 1, 0, 0], [0, 1, 1, 0]]
      state: 0
    value: {actions: [0], undecided: false}
  - id: play/not-ln-n-missing
    definition: play
    args:
      states: 1
      actions: 2
      history: [[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0], [0, 1, "1/2", 0]]
      state: 0
    value: {actions: [1], undecided: false}
  - id: play/not-n-missing
    definition: play
    args:
      states: 1
      actions: 2
      history: [[0, 0, "1/3", 0], [0, 1, "1/2", 0], [0, 1, 0, 0]]
      state: 0
      maxReward: "1/2"
      variant: statrl
    value: {actions: [1], undecided: false}
