kind: counterexample
version: 1
refutes: The order of a sum does not matter in doubles.
why: From the highest priority down, 0.3 + 0.2 + 0.1 is the double nearest to 0.6; upwards it is the next.
facts:
  - definition: higherPriorityMass
    args: {priority: [1, 2, 3, 0], mass: [0.1, 0.2, 0.3, 0.4], state: 3}
    exact: "3/5"
    double: 0.6
  - definition: higherPriorityMass
    args: {priority: [1, 1, 1, 0], mass: [0.1, 0.2, 0.3, 0.4], state: 3}
    exact: "3/5"
    double: 0.6000000000000001
  - definition: l1Norm
    args: {vector: ["0x1p-1074", "-0x1p-1074"]}
    exact: "0x1p-1073"
    double: 1.0e-323
  - definition: meanFieldLocalPolicy
    args: {priority: [0], alpha: 1, mass: [3], state: 0, active: false}
    exact: "2/3"
    double: 0.6666666666666667
