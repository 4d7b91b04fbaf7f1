kind: counterexample
version: 1
name: budget-rounds-down
refutes: The budget floor(alpha * N) can be taken in doubles.
why: >-
  For alpha = 0.29 and N = 100 the product is 29, but just under it in doubles, whose floor is
  28. A one-state map takes the product here.
facts:
  - definition: meanFieldMap
    args: {P0: [[100]], P1: [[100]], priority: [0], alpha: 0, mass: [0.29]}
    exact: ["29"]
    double: [28.999999999999996]
