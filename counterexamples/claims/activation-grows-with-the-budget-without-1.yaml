# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "activation-grows-with-the-budget-without-1"
refutes: "the claim activation-grows-with-the-budget without its hypothesis alpha <= beta"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar, beta: scalar, x: state}
  show: "0 <= activateFraction(priority, beta, mass, x) - activateFraction(priority, alpha, mass, x) <= beta - alpha"
size: 1
witness:
  priority: ["0"]
  mass: ["0"]
  alpha: "1"
  beta: "0"
  x: 0
why:
  - "With that hypothesis: More budget activates no less of a state, and no more than the increase."
  - "activateFraction(priority, beta, mass, x) is 0"
  - "activateFraction(priority, alpha, mass, x) is 0"
  - "activateFraction(priority, beta, mass, x) - activateFraction(priority, alpha, mass, x) is 0"
  - "beta - alpha is -1"
  - "So the conclusion fails at |S| = 1, the smallest size."
