kind: counterexample
version: 1
name: tied-regions-overlap
refutes: A mass lies in at most one priority region, and at most alpha is activated.
why: >-
  Neither of two tied states is ahead of the other, so each gets the whole budget of 1/4. Both
  regions hold, and 1/2 is activated.
facts:
  - definition: IsPriorityRegion
    args: {priority: [1, 1], alpha: "1/4", mass: ["1/2", "1/2"], state: 0}
    exact: true
  - definition: IsPriorityRegion
    args: {priority: [1, 1], alpha: "1/4", mass: ["1/2", "1/2"], state: 1}
    exact: true
  - definition: activateFraction
    args: {priority: [1, 1], alpha: "1/4", mass: ["1/2", "1/2"], state: 0}
    exact: "1/4"
  - definition: activateFraction
    args: {priority: [1, 1], alpha: "1/4", mass: ["1/2", "1/2"], state: 1}
    exact: "1/4"
