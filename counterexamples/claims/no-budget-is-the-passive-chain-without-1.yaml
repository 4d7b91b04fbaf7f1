# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "no-budget-is-the-passive-chain-without-1"
refutes: "the claim no-budget-is-the-passive-chain without its hypothesis forall(x -> mass[x] >= 0)"
claim:
  forall: {P0: matrix, P1: matrix, priority: vector, mass: vector}
  show: "meanFieldMap(P0, P1, priority, 0, mass) == mass * P0"
size: 1
witness:
  P0: [["0"]]
  P1: [["1"]]
  priority: ["0"]
  mass: ["-1"]
why:
  - "With that hypothesis: At alpha = 0 the map is linear."
  - "meanFieldMap(P0, P1, priority, 0, mass) is [-1]"
  - "mass * P0 is [0]"
  - "So the conclusion fails at |S| = 1, the smallest size."
