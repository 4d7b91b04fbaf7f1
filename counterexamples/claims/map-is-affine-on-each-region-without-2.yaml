# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "map-is-affine-on-each-region-without-2"
refutes: "the claim map-is-affine-on-each-region without its hypothesis forall(y -> m[y] >= 0 and n[y] >= 0)"
claim:
  forall: {P0: matrix, P1: matrix, priority: vector, m: vector, n: vector, alpha: scalar, t: scalar, x: state}
  assume:
    - "distinct(priority)"
    - "IsPriorityRegion(priority, alpha, m, x) and IsPriorityRegion(priority, alpha, n, x)"
    - "0 <= t <= 1"
  show: "meanFieldMap(P0, P1, priority, alpha, t * m + (1 - t) * n) == t * meanFieldMap(P0, P1, priority, alpha, m) + (1 - t) * meanFieldMap(P0, P1, priority, alpha, n)"
size: 2
witness:
  P0: [["0", "0"], ["0", "0"]]
  P1: [["0", "0"], ["1", "0"]]
  priority: ["1", "0"]
  m: ["1", "1"]
  n: ["1", "-1"]
  alpha: "0"
  t: "1/2"
  x: 0
why:
  - "With that hypothesis: Along the segment between two masses of one priority region, the map is affine."
  - "meanFieldMap(P0, P1, priority, alpha, t * m + (1 - t) * n) is [0, 0]"
  - "meanFieldMap(P0, P1, priority, alpha, m) is [0, 0]"
  - "meanFieldMap(P0, P1, priority, alpha, n) is [-1, 0]"
  - "t * meanFieldMap(P0, P1, priority, alpha, m) + (1 - t) * meanFieldMap(P0, P1, priority, alpha, n) is [-1/2, 0]"
  - "So the conclusion fails at |S| = 2, the smallest size."
