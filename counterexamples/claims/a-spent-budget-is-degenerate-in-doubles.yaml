# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "a-spent-budget-is-degenerate-in-doubles"
refutes: "the claim a-spent-budget-is-degenerate-in-doubles"
claim:
  field: double
  forall: {priority: vector, mass: vector, alpha: scalar, x: state}
  assume:
    - "distinct(priority)"
    - "IsDist(mass)"
    - "alpha == higherPriorityMass(priority, mass, x)"
  show: "not IsNonDegenerateMeanField(priority, alpha, mass)"
size: 3
witness:
  priority: ["0", "1", "2"]
  mass: ["1/3", "1/6", "1/2"]
  alpha: "2/3"
  x: 0
why:
  - "A budget that ends exactly between two states is left with a crumb, or lacks one."
  - "IsNonDegenerateMeanField(priority, alpha, mass) is true"
  - "So the conclusion fails in doubles at |S| = 3, perhaps not the smallest size."
