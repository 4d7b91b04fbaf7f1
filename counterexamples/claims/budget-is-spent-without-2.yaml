# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "budget-is-spent-without-2"
refutes: "the claim budget-is-spent without its hypothesis forall(x -> mass[x] >= 0)"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar}
  assume:
    - "distinct(priority)"
    - "0 <= alpha"
  show: "sum(x -> activateFraction(priority, alpha, mass, x)) == min(alpha, sum(x -> mass[x]))"
size: 2
witness:
  priority: ["1", "0"]
  mass: ["1", "-1"]
  alpha: "0"
why:
  - "With that hypothesis: The whole budget is used, unless the mass runs out first."
  - "activateFraction(priority, alpha, mass, x) is 0 at x = 0"
  - "activateFraction(priority, alpha, mass, x) is -1 at x = 1"
  - "sum(x -> activateFraction(priority, alpha, mass, x)) is -1"
  - "min(alpha, sum(x -> mass[x])) is 0"
  - "So the conclusion fails at |S| = 2, the smallest size."
