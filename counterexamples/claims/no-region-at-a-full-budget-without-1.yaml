# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "no-region-at-a-full-budget-without-1"
refutes: "the claim no-region-at-a-full-budget without its hypothesis IsDist(mass)"
claim:
  forall: {priority: vector, mass: vector, x: state}
  show: "not IsPriorityRegion(priority, 1, mass, x)"
size: 1
witness:
  priority: ["0"]
  mass: ["2"]
  x: 0
why:
  - "With that hypothesis: Regions are open on the right, so at alpha = 1 a distribution lies in none."
  - "IsPriorityRegion(priority, 1, mass, x) is true"
  - "So the conclusion fails at |S| = 1, the smallest size."
