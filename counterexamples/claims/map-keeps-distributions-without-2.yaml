# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "map-keeps-distributions-without-2"
refutes: "the claim map-keeps-distributions without its hypothesis stochastic(P1)"
claim:
  forall: {P0: matrix, P1: matrix, priority: vector, mass: vector, alpha: scalar}
  assume:
    - "stochastic(P0)"
    - "IsDist(mass)"
  show: "IsDist(meanFieldMap(P0, P1, priority, alpha, mass))"
size: 1
witness:
  P0: [["1"]]
  P1: [["0"]]
  priority: ["0"]
  mass: ["1"]
  alpha: "1"
why:
  - "With that hypothesis: The map sends the simplex into itself, even under ties and for any budget."
  - "meanFieldMap(P0, P1, priority, alpha, mass) is [0]"
  - "IsDist(meanFieldMap(P0, P1, priority, alpha, mass)) is false"
  - "So the conclusion fails at |S| = 1, the smallest size."
