# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "map-keeps-distributions-without-3"
refutes: "the claim map-keeps-distributions without its hypothesis IsDist(mass)"
claim:
  forall: {P0: matrix, P1: matrix, priority: vector, mass: vector, alpha: scalar}
  assume:
    - "stochastic(P0)"
    - "stochastic(P1)"
  show: "IsDist(meanFieldMap(P0, P1, priority, alpha, mass))"
size: 0
witness:
  P0: []
  P1: []
  priority: []
  mass: []
  alpha: "0"
why:
  - "With that hypothesis: The map sends the simplex into itself, even under ties and for any budget."
  - "meanFieldMap(P0, P1, priority, alpha, mass) is []"
  - "IsDist(meanFieldMap(P0, P1, priority, alpha, mass)) is false"
  - "So the conclusion fails at |S| = 0, the smallest size."
