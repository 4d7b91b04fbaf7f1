# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "regions-cover-without-1"
refutes: "the claim regions-cover without its hypothesis distinct(priority)"
claim:
  forall: {priority: vector, mass: vector, alpha: scalar}
  assume:
    - "IsDist(mass)"
    - "0 <= alpha"
    - "alpha < 1"
  show: "exists(x -> IsPriorityRegion(priority, alpha, mass, x))"
size: 2
witness:
  priority: ["0", "0"]
  mass: ["1/2", "1/2"]
  alpha: "1/2"
why:
  - "With that hypothesis: Every distribution lies in some state's priority region."
  - "IsPriorityRegion(priority, alpha, mass, x) is false at x = 0"
  - "IsPriorityRegion(priority, alpha, mass, x) is false at x = 1"
  - "So the conclusion fails at |S| = 2, the smallest size."
