# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "map-keeps-distributions-without-1"
refutes: "the claim map-keeps-distributions without its hypothesis stochastic(P0)"
claim:
  forall: {P0: matrix, P1: matrix, priority: vector, mass: vector, alpha: scalar}
  assume:
    - "stochastic(P1)"
    - "IsDist(mass)"
  show: "IsDist(meanFieldMap(P0, P1, priority, alpha, mass))"
size: 1
witness:
  P0: [["0"]]
  P1: [["1"]]
  priority: ["0"]
  mass: ["1"]
  alpha: "0"
why:
  - "With that hypothesis: The map sends the simplex into itself, even under ties and for any budget."
  - "meanFieldMap(P0, P1, priority, alpha, mass) is [0]"
  - "IsDist(meanFieldMap(P0, P1, priority, alpha, mass)) is false"
  - "So the conclusion fails at |S| = 1, the smallest size."
