# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "higher-priority-is-served-first-without-2"
refutes: "the claim higher-priority-is-served-first without its hypothesis priority[x] < priority[y]"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar, x: state, y: state}
  assume:
    - "forall(z -> mass[z] >= 0)"
    - "activateFraction(priority, alpha, mass, x) > 0"
  show: "activateFraction(priority, alpha, mass, y) == mass[y]"
size: 1
witness:
  priority: ["0"]
  mass: ["1"]
  alpha: "1/2"
  x: 0
  y: 0
why:
  - "With that hypothesis: A state gets some of the budget only when every state above it is fully active."
  - "activateFraction(priority, alpha, mass, y) is 1/2"
  - "mass[y] is 1"
  - "So the conclusion fails at |S| = 1, the smallest size."
