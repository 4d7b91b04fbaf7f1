kind: vectors
name: map
source: Values from the literal formulas in Python fractions.
cases:
  - id: meanFieldMap/one-step-by-default
    definition: meanFieldMap
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      priority: [2, 1]
      alpha: "1/2"
      mass: ["1/4", "3/4"]
    value: ["4/15", "11/15"]
  - id: meanFieldMap/zero-steps-is-the-start
    definition: meanFieldMap
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      priority: [2, 1]
      alpha: "1/2"
      mass: ["1/4", "3/4"]
      steps: 0
    value: ["1/4", "3/4"]
  - id: meanFieldMap/each-step-allocates-anew
    definition: meanFieldMap
    args:
      P0: [[0.6, 0.3, 0.1], [0.2, 0.5, 0.3], [0.1, 0.1, 0.8]]
      P1: [[0.1, 0.2, 0.7], [0.4, 0.4, 0.2], [0.7, 0.2, 0.1]]
      priority: [1, 3, 2]
      alpha: 0.4
      mass: [0.1, 0.2, 0.7]
      steps: 3
    value: ["4887/10000", "1391/5000", "2331/10000"]
  - id: meanFieldMap/zero-budget-is-all-passive
    definition: meanFieldMap
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      priority: [2, 1]
      alpha: 0
      mass: ["1/4", "3/4"]
    value: ["11/40", "29/40"]
  - id: meanFieldMap/full-budget-is-all-active
    definition: meanFieldMap
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      priority: [2, 1]
      alpha: 1
      mass: ["1/4", "3/4"]
    value: ["1/2", "1/2"]
  - id: meanFieldMap/ties-overspend
    definition: meanFieldMap
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      priority: [1, 1]
      alpha: "1/4"
      mass: ["1/2", "1/2"]
    value: ["41/120", "79/120"]
  - id: meanFieldMap/negative-mass-moves-by-P1
    definition: meanFieldMap
    args:
      P0: [["1/2", "1/2"], ["1/5", "4/5"]]
      P1: [[0, 1], ["2/3", "1/3"]]
      priority: [2, 1]
      alpha: 0
      mass: ["3/2", "-1/2"]
    value: ["5/12", "7/12"]
  - id: meanFieldMap/short-rows-lose-mass
    definition: meanFieldMap
    args:
      P0: [["1/5", "3/5"], [0, 1]]
      P1: [[1, 0], ["1/2", 0]]
      priority: [1, 2]
      alpha: "1/4"
      mass: ["1/2", "1/2"]
    value: ["9/40", "11/20"]
  - id: meanFieldMap/negative-entries-are-kept
    definition: meanFieldMap
    args:
      P0: [[2, -1], [0, 1]]
      P1: [[0, 1], [-3, 0]]
      priority: [1, 2]
      alpha: "1/4"
      mass: ["1/2", "1/2"]
      steps: 2
    value: ["3/4", "1/4"]
  - id: meanFieldMap/no-states
    definition: meanFieldMap
    args: {P0: [], P1: [], priority: [], alpha: "1/2", mass: []}
    value: []
