kind: counterexample
version: 1
name: tied-regions-leave-a-gap
refutes: For 0 <= alpha < 1, every distribution lies in some priority region.
why: >-
  With a budget of 1/2, each of two tied states is served whole. No region holds, and all the
  mass is activated.
facts:
  - definition: IsPriorityRegion
    args: {priority: [1, 1], alpha: "1/2", mass: ["1/2", "1/2"], state: 0}
    exact: false
  - definition: IsPriorityRegion
    args: {priority: [1, 1], alpha: "1/2", mass: ["1/2", "1/2"], state: 1}
    exact: false
  - definition: activateFraction
    args: {priority: [1, 1], alpha: "1/2", mass: ["1/2", "1/2"], state: 0}
    exact: "1/2"
  - definition: activateFraction
    args: {priority: [1, 1], alpha: "1/2", mass: ["1/2", "1/2"], state: 1}
    exact: "1/2"
