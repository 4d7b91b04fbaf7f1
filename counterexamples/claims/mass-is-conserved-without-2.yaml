# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "mass-is-conserved-without-2"
refutes: "the claim mass-is-conserved without its hypothesis forall(x -> sum(y -> P1[x][y]) == 1)"
claim:
  forall: {P0: matrix, P1: matrix, priority: vector, mass: vector, alpha: scalar}
  let:
    next: "meanFieldMap(P0, P1, priority, alpha, mass)"
  assume:
    - "forall(x -> sum(y -> P0[x][y]) == 1)"
  show: "sum(y -> next[y]) == sum(x -> mass[x])"
size: 1
witness:
  P0: [["1"]]
  P1: [["0"]]
  priority: ["0"]
  mass: ["1"]
  alpha: "1"
why:
  - "With that hypothesis: Rows that sum to 1 keep the total mass, whatever its signs and the budget."
  - "sum(y -> next[y]) is 0"
  - "sum(x -> mass[x]) is 1"
  - "So the conclusion fails at |S| = 1, the smallest size."
