# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "higher-priority-is-served-first-without-3"
refutes: "the claim higher-priority-is-served-first without its hypothesis activateFraction(priority, alpha, mass, x) > 0"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar, x: state, y: state}
  assume:
    - "forall(z -> mass[z] >= 0)"
    - "priority[x] < priority[y]"
  show: "activateFraction(priority, alpha, mass, y) == mass[y]"
size: 2
witness:
  priority: ["1", "0"]
  mass: ["1", "0"]
  alpha: "0"
  x: 1
  y: 0
why:
  - "With that hypothesis: A state gets some of the budget only when every state above it is fully active."
  - "activateFraction(priority, alpha, mass, y) is 0"
  - "mass[y] is 1"
  - "So the conclusion fails at |S| = 2, the smallest size."
