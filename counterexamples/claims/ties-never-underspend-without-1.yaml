# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "ties-never-underspend-without-1"
refutes: "the claim ties-never-underspend without its hypothesis forall(x -> mass[x] >= 0)"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar}
  show: "sum(x -> activateFraction(priority, alpha, mass, x)) >= min(alpha, sum(x -> mass[x]))"
size: 2
witness:
  priority: ["0", "0"]
  mass: ["-1", "1"]
  alpha: "0"
why:
  - "With that hypothesis: With tied priorities the activated mass can be too large, but never too small."
  - "min(alpha, sum(x -> mass[x])) is 0"
  - "activateFraction(priority, alpha, mass, x) is -1 at x = 0"
  - "activateFraction(priority, alpha, mass, x) is 0 at x = 1"
  - "sum(x -> activateFraction(priority, alpha, mass, x)) is -1"
  - "So the conclusion fails at |S| = 2, the smallest size."
