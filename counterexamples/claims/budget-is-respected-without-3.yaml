# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "budget-is-respected-without-3"
refutes: "the claim budget-is-respected without its hypothesis 0 <= alpha"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar}
  assume:
    - "distinct(priority)"
    - "forall(x -> mass[x] >= 0)"
  show: "sum(x -> activateFraction(priority, alpha, mass, x)) <= alpha"
size: 0
witness:
  priority: []
  mass: []
  alpha: "-1"
why:
  - "With that hypothesis: The activated mass never exceeds the budget."
  - "sum(x -> activateFraction(priority, alpha, mass, x)) is 0"
  - "So the conclusion fails at |S| = 0, the smallest size."
