# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "regions-do-not-overlap-without-2"
refutes: "the claim regions-do-not-overlap without its hypothesis forall(z -> mass[z] >= 0)"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar, x: state, y: state}
  assume:
    - "distinct(priority)"
    - "x != y"
  show: "not (IsPriorityRegion(priority, alpha, mass, x) and IsPriorityRegion(priority, alpha, mass, y))"
size: 3
witness:
  priority: ["2", "0", "1"]
  mass: ["1", "1", "-1"]
  alpha: "0"
  x: 0
  y: 1
why:
  - "With that hypothesis: No mass lies in two priority regions."
  - "IsPriorityRegion(priority, alpha, mass, x) is true"
  - "IsPriorityRegion(priority, alpha, mass, y) is true"
  - "So the conclusion fails at |S| = 3, the smallest size."
