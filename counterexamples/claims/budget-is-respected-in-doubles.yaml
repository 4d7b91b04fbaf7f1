# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "budget-is-respected-in-doubles"
refutes: "the claim budget-is-respected-in-doubles"
claim:
  field: double
  forall: {priority: vector, mass: vector, alpha: scalar}
  assume:
    - "distinct(priority)"
    - "IsDist(mass)"
    - "0 < alpha < 1"
  show: "sum(x -> activateFraction(priority, alpha, mass, x)) <= alpha"
size: 2
witness:
  priority: ["0", "1"]
  mass: ["7/10", "3/10"]
  alpha: "9/10"
why:
  - "What is left of the budget is rounded, and so is its sum with what was spent before."
  - "activateFraction(priority, alpha, mass, x) is 0.6000000000000001 at x = 0"
  - "activateFraction(priority, alpha, mass, x) is 0.3 at x = 1"
  - "sum(x -> activateFraction(priority, alpha, mass, x)) is 0.9000000000000001"
  - "So the conclusion fails in doubles at |S| = 2, perhaps not the smallest size."
