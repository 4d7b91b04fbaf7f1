# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "regions-cover-without-3"
refutes: "the claim regions-cover without its hypothesis 0 <= alpha"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar}
  assume:
    - "distinct(priority)"
    - "IsDist(mass)"
    - "alpha < 1"
  show: "exists(x -> IsPriorityRegion(priority, alpha, mass, x))"
size: 1
witness:
  priority: ["0"]
  mass: ["1"]
  alpha: "-1"
why:
  - "With that hypothesis: Every distribution lies in some state's priority region."
  - "IsPriorityRegion(priority, alpha, mass, x) is false at x = 0"
  - "So the conclusion fails at |S| = 1, the smallest size."
