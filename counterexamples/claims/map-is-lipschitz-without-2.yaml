# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "map-is-lipschitz-without-2"
refutes: "the claim map-is-lipschitz without its hypothesis stochastic(P1)"
claim:
  forall: {P0: matrix, P1: matrix, priority: vector, m: vector, n: vector, alpha: scalar}
  assume:
    - "stochastic(P0)"
  show: "supNorm(meanFieldMap(P0, P1, priority, alpha, m) - meanFieldMap(P0, P1, priority, alpha, n)) <= states * (3 + 2 * states) * supNorm(m - n)"
size: 1
witness:
  P0: [["1"]]
  P1: [["6"]]
  priority: ["0"]
  m: ["0"]
  n: ["-1"]
  alpha: "0"
why:
  - "With that hypothesis: For stochastic matrices the map is Lipschitz in the sup norm, with constant d(3 + 2d)."
  - "meanFieldMap(P0, P1, priority, alpha, m) is [0]"
  - "meanFieldMap(P0, P1, priority, alpha, n) is [-6]"
  - "supNorm(meanFieldMap(P0, P1, priority, alpha, m) - meanFieldMap(P0, P1, priority, alpha, n)) is 6"
  - "states * (3 + 2 * states) * supNorm(m - n) is 5"
  - "So the conclusion fails at |S| = 1, the smallest size."
