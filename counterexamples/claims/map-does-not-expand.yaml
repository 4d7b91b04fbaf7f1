# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "map-does-not-expand"
refutes: "the claim map-does-not-expand"
claim:
  forall: {P0: matrix, P1: matrix, priority: vector, m: vector, n: vector, alpha: scalar}
  assume:
    - "stochastic(P0) and stochastic(P1)"
    - "distinct(priority)"
    - "IsDist(m) and IsDist(n)"
    - "0 < alpha < 1"
  show: "l1Norm(meanFieldMap(P0, P1, priority, alpha, m) - meanFieldMap(P0, P1, priority, alpha, n)) <= l1Norm(m - n)"
size: 3
witness:
  P0: [["0", "0", "1"], ["1", "0", "0"], ["1", "0", "0"]]
  P1: [["0", "0", "1"], ["0", "1", "0"], ["1", "0", "0"]]
  priority: ["0", "1", "2"]
  m: ["1/2", "1/2", "0"]
  n: ["0", "1/2", "1/2"]
  alpha: "1/2"
why:
  - "Moving mass into a high priority takes budget from a lower one, so two masses can drift apart, though each matrix alone brings them no further apart."
  - "meanFieldMap(P0, P1, priority, alpha, m) is [0, 1/2, 1/2]"
  - "meanFieldMap(P0, P1, priority, alpha, n) is [1, 0, 0]"
  - "l1Norm(meanFieldMap(P0, P1, priority, alpha, m) - meanFieldMap(P0, P1, priority, alpha, n)) is 2"
  - "l1Norm(m - n) is 1"
  - "So the conclusion fails at |S| = 3, the smallest size."
