# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "only-the-order-of-priorities-matters-without-1"
refutes: "the claim only-the-order-of-priorities-matters without its hypothesis factor > 0"
claim:
  forall: {priority: vector, mass: vector, shift: scalar, factor: scalar, x: state}
  show: "higherPriorityMass(vector(y -> factor * priority[y] + shift), mass, x) == higherPriorityMass(priority, mass, x)"
size: 2
witness:
  priority: ["1", "0"]
  mass: ["1", "0"]
  shift: "0"
  factor: "0"
  x: 1
why:
  - "With that hypothesis: An increasing affine change of the priorities changes no state's mass ahead."
  - "higherPriorityMass(vector(y -> factor * priority[y] + shift), mass, x) is 0"
  - "higherPriorityMass(priority, mass, x) is 1"
  - "So the conclusion fails at |S| = 2, the smallest size."
