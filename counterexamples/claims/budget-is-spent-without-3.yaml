# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "budget-is-spent-without-3"
refutes: "the claim budget-is-spent without its hypothesis 0 <= alpha"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar}
  assume:
    - "distinct(priority)"
    - "forall(x -> mass[x] >= 0)"
  show: "sum(x -> activateFraction(priority, alpha, mass, x)) == min(alpha, sum(x -> mass[x]))"
size: 0
witness:
  priority: []
  mass: []
  alpha: "-1"
why:
  - "With that hypothesis: The whole budget is used, unless the mass runs out first."
  - "sum(x -> activateFraction(priority, alpha, mass, x)) is 0"
  - "min(alpha, sum(x -> mass[x])) is -1"
  - "So the conclusion fails at |S| = 0, the smallest size."
