# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "higher-priority-is-served-first-without-1"
refutes: "the claim higher-priority-is-served-first without its hypothesis forall(z -> mass[z] >= 0)"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar, x: state, y: state}
  assume:
    - "priority[x] < priority[y]"
    - "activateFraction(priority, alpha, mass, x) > 0"
  show: "activateFraction(priority, alpha, mass, y) == mass[y]"
size: 3
witness:
  priority: ["0", "1", "1"]
  mass: ["1", "1", "-3"]
  alpha: "0"
  x: 0
  y: 1
why:
  - "With that hypothesis: A state gets some of the budget only when every state above it is fully active."
  - "activateFraction(priority, alpha, mass, y) is 0"
  - "mass[y] is 1"
  - "So the conclusion fails at |S| = 3, the smallest size."
