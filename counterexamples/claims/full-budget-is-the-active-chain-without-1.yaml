# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "full-budget-is-the-active-chain-without-1"
refutes: "the claim full-budget-is-the-active-chain without its hypothesis IsDist(mass)"
claim:
  forall: {P0: matrix, P1: matrix, priority: vector, mass: vector}
  show: "meanFieldMap(P0, P1, priority, 1, mass) == mass * P1"
size: 1
witness:
  P0: [["0"]]
  P1: [["1"]]
  priority: ["0"]
  mass: ["2"]
why:
  - "With that hypothesis: At alpha = 1 the map is linear on the simplex."
  - "meanFieldMap(P0, P1, priority, 1, mass) is [1]"
  - "mass * P1 is [2]"
  - "So the conclusion fails at |S| = 1, the smallest size."
