kind: counterexample
version: 1
name: negative-fractions-order
refutes: Of two negative fractions, the one with the larger magnitude comes first.
why: >-
  -2/3 is less than -3/5, so state 1 is served before state 0.
facts:
  - definition: higherPriorityMass
    args: {priority: ["-2/3", "-3/5"], mass: ["1/4", "3/4"], state: 0}
    exact: "3/4"
  - definition: higherPriorityMass
    args: {priority: ["-2/3", "-3/5"], mass: ["1/4", "3/4"], state: 1}
    exact: "0"
