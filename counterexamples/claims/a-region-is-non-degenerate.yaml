# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "a-region-is-non-degenerate"
refutes: "the claim a-region-is-non-degenerate"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar}
  assume:
    - "distinct(priority)"
    - "IsDist(mass)"
    - "0 < alpha < 1"
  show: "IsNonDegenerateMeanField(priority, alpha, mass)"
size: 2
witness:
  priority: ["1", "0"]
  mass: ["1/2", "1/2"]
  alpha: "1/2"
why:
  - "A region includes its left end, where the budget runs out exactly between two states."
  - "IsNonDegenerateMeanField(priority, alpha, mass) is false"
  - "So the conclusion fails at |S| = 2, the smallest size."
