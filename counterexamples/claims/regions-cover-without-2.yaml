# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "regions-cover-without-2"
refutes: "the claim regions-cover without its hypothesis IsDist(mass)"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar}
  assume:
    - "distinct(priority)"
    - "0 <= alpha"
    - "alpha < 1"
  show: "exists(x -> IsPriorityRegion(priority, alpha, mass, x))"
size: 0
witness:
  priority: []
  mass: []
  alpha: "0"
why:
  - "With that hypothesis: Every distribution lies in some state's priority region."
  - "So the conclusion fails at |S| = 0, the smallest size."
