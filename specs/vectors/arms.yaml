kind: vectors
name: arms
source: Values from the literal formulas in Python fractions.
cases:
  - id: rmabStep/arm-0-is-most-significant
    definition: rmabStep
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: [["1/2", "1/4", "1/8", "1/8"], [0, "1/3", "2/3", 0], ["1/10", "1/5", "3/10", "2/5"], [0, 0, 0, 1]]
      from: [0, 1]
      to: [1, 0]
    value: "11/45"
  - id: rmabStep/false-ranks-before-true
    definition: rmabStep
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: [[1, 0], [0, 1]]
      from: [0]
      to: [0]
    value: "1/2"
  - id: rmabStep/weights-may-be-any-reals
    definition: rmabStep
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: [[2, -3], [0, 0]]
      from: [0]
      to: [1]
    value: "-2"
  - id: rmabStep/no-arms-is-the-one-weight
    definition: rmabStep
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: [["-2/7"]]
      from: []
      to: []
    value: "-2/7"
  - id: rmabStep/no-arms-and-no-states
    definition: rmabStep
    args: {P0: [], P1: [], policy: [[3]], from: [], to: []}
    value: "3"
  - id: rmabStep/index-serves-the-larger-priority
    definition: rmabStep
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: {priority: [1, 2], budget: 1}
      from: [0, 1]
      to: [0, 0]
    value: "1/3"
  - id: rmabStep/index-chooses-uniformly-in-a-state
    definition: rmabStep
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: {priority: [2, 1], budget: 1}
      from: [0, 0, 1]
      to: [0, 1, 1]
    value: "1/5"
  - id: rmabStep/index-ties-overspend
    definition: rmabStep
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: {priority: [1, 1], budget: 1}
      from: [0, 1]
      to: [1, 0]
    value: "2/3"
  - id: rmabStep/index-budget-above-the-arms
    definition: rmabStep
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: {priority: [2, 1], budget: 5}
      from: [1, 1]
      to: [0, 1]
    value: "2/9"
  - id: rmabStep/index-zero-budget
    definition: rmabStep
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: {priority: [2, 1], budget: 0}
      from: [0, 1]
      to: [0, 1]
    value: "2/5"
  - id: rmabLaw/zero-steps-is-a-point-mass
    definition: rmabLaw
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: [["1/2", "1/4", "1/8", "1/8"], [0, "1/3", "2/3", 0], ["1/10", "1/5", "3/10", "2/5"], [0, 0, 0, 1]]
      from: [1, 0]
      steps: 0
    value: ["0", "0", "1", "0"]
  - id: rmabLaw/one-step-is-a-row-of-Step
    definition: rmabLaw
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: [["1/2", "1/4", "1/8", "1/8"], [0, "1/3", "2/3", 0], ["1/10", "1/5", "3/10", "2/5"], [0, 0, 0, 1]]
      from: [0, 1]
      steps: 1
    value: ["1/9", "1/18", "11/45", "53/90"]
  - id: rmabLaw/the-law-multiplies-from-the-left
    definition: rmabLaw
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: [["1/2", "1/4", "1/8", "1/8"], [0, "1/3", "2/3", 0], ["1/10", "1/5", "3/10", "2/5"], [0, 0, 0, 1]]
      from: [1, 0]
      steps: 2
    value: ["14419/60000", "13/75", "233023/1080000", "80047/216000"]
  - id: rmabLaw/nothing-is-normalised
    definition: rmabLaw
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: [[2, -3], [1, 1]]
      from: [0]
      steps: 2
    value: ["-11/15", "-64/15"]
  - id: rmabLaw/no-arms-powers-the-weight
    definition: rmabLaw
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: [["-2/3"]]
      from: []
      steps: 3
    value: ["-8/27"]
  - id: rmabLaw/no-arms-under-an-index-policy
    definition: rmabLaw
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: {priority: [2, 1], budget: 1}
      from: []
      steps: 2
    value: ["1"]
  - id: rmabLaw/index-remembers-which-arm-started-where
    definition: rmabLaw
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: {priority: [2, 1], budget: 1}
      from: [0, 1, 0]
      steps: 2
    value: ["4/375", "733/18000", "353/9000", "1207/9000", "733/18000", "349/2250", "1207/9000", "167/375"]
  - id: rmabLaw/index-ties-overspend
    definition: rmabLaw
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      policy: {priority: [1, 1], budget: 1}
      from: [0, 1]
      steps: 2
    value: ["2/45", "49/90", "1/10", "14/45"]
  - id: rmabLaw/index-with-three-states
    definition: rmabLaw
    args:
      P0: [[0.6, 0.3, 0.1], [0.2, 0.5, 0.3], [0.1, 0.1, 0.8]]
      P1: [[0.1, 0.2, 0.7], [0.4, 0.4, 0.2], [0.7, 0.2, 0.1]]
      policy: {priority: [1, 3, 2], budget: 1}
      from: [2, 0]
      steps: 2
    value: ["333/2000", "2563/20000", "2867/20000", "473/4000", "217/2500", "1669/20000", "557/4000", "1691/20000", "497/10000"]
