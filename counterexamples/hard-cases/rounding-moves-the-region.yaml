kind: counterexample
version: 1
name: rounding-moves-the-region
refutes: Doubles find the same priority region as exact arithmetic.
why: >-
  The two leading masses use up the budget exactly, so the mass is degenerate and lies in state
  2's region. In doubles 0.1 + 0.2 is above 0.3, which makes it non-degenerate and state 1's.
facts:
  - definition: IsPriorityRegion
    args: {priority: [3, 2, 1], alpha: 0.3, mass: [0.1, 0.2, 0.7], state: 1}
    exact: false
    double: true
  - definition: IsPriorityRegion
    args: {priority: [3, 2, 1], alpha: 0.3, mass: [0.1, 0.2, 0.7], state: 2}
    exact: true
    double: false
  - definition: IsNonDegenerateMeanField
    args: {priority: [3, 2, 1], alpha: 0.3, mass: [0.1, 0.2, 0.7]}
    exact: false
    double: true
