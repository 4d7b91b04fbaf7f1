# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "budget-is-respected-under-ties"
refutes: "the claim budget-is-respected-under-ties"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar}
  assume:
    - "IsDist(mass)"
    - "0 < alpha < 1"
  show: "sum(x -> activateFraction(priority, alpha, mass, x)) <= alpha"
size: 2
witness:
  priority: ["0", "0"]
  mass: ["1/2", "1/2"]
  alpha: "1/2"
why:
  - "Tied states do not count each other's mass, so each of them spends what is left."
  - "activateFraction(priority, alpha, mass, x) is 1/2 at x = 0"
  - "activateFraction(priority, alpha, mass, x) is 1/2 at x = 1"
  - "sum(x -> activateFraction(priority, alpha, mass, x)) is 1"
  - "So the conclusion fails at |S| = 2, the smallest size."
