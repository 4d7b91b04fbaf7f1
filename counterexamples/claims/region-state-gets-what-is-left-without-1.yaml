# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "region-state-gets-what-is-left-without-1"
refutes: "the claim region-state-gets-what-is-left without its hypothesis IsPriorityRegion(priority, alpha, mass, x)"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar, x: state}
  show: "activateFraction(priority, alpha, mass, x) == alpha - higherPriorityMass(priority, mass, x)"
size: 1
witness:
  priority: ["0"]
  mass: ["0"]
  alpha: "1"
  x: 0
why:
  - "With that hypothesis: In its own region, a state receives exactly the budget that the states above it leave."
  - "activateFraction(priority, alpha, mass, x) is 0"
  - "higherPriorityMass(priority, mass, x) is 0"
  - "alpha - higherPriorityMass(priority, mass, x) is 1"
  - "So the conclusion fails at |S| = 1, the smallest size."
