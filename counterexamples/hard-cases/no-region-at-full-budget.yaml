kind: counterexample
version: 1
name: no-region-at-full-budget
refutes: With distinct priorities, the regions cover every budget from 0 to 1.
why: >-
  A region is open at its upper end, and the last one ends at the total mass.
facts:
  - definition: IsPriorityRegion
    args: {priority: [2, 1], alpha: 1, mass: ["1/2", "1/2"], state: 0}
    exact: false
  - definition: IsPriorityRegion
    args: {priority: [2, 1], alpha: 1, mass: ["1/2", "1/2"], state: 1}
    exact: false
