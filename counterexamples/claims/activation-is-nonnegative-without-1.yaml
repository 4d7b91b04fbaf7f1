# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "activation-is-nonnegative-without-1"
refutes: "the claim activation-is-nonnegative without its hypothesis mass[x] >= 0"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar, x: state}
  show: "activateFraction(priority, alpha, mass, x) >= 0"
size: 1
witness:
  priority: ["0"]
  mass: ["-1"]
  alpha: "0"
  x: 0
why:
  - "With that hypothesis: No state has a negative activated mass."
  - "activateFraction(priority, alpha, mass, x) is -1"
  - "So the conclusion fails at |S| = 1, the smallest size."
