# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "budget-is-respected-without-1"
refutes: "the claim budget-is-respected without its hypothesis distinct(priority)"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar}
  assume:
    - "forall(x -> mass[x] >= 0)"
    - "0 <= alpha"
  show: "sum(x -> activateFraction(priority, alpha, mass, x)) <= alpha"
size: 2
witness:
  priority: ["0", "0"]
  mass: ["1", "1"]
  alpha: "1"
why:
  - "With that hypothesis: The activated mass never exceeds the budget."
  - "activateFraction(priority, alpha, mass, x) is 1 at x = 0"
  - "activateFraction(priority, alpha, mass, x) is 1 at x = 1"
  - "sum(x -> activateFraction(priority, alpha, mass, x)) is 2"
  - "So the conclusion fails at |S| = 2, the smallest size."
