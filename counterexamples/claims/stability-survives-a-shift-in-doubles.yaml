# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "stability-survives-a-shift-in-doubles"
refutes: "the claim stability-survives-a-shift-in-doubles"
claim:
  field: double
  forall: {K: matrix, v: vector}
  assume:
    - "stochastic(K)"
    - "sum(x -> v[x]) == 0"
  show: "IsStableOnTangent(K) iff IsStableOnTangent(matrix(x -> K[x] + v))"
size: 2
witness:
  K: [["1", "0"], ["1/3", "2/3"]]
  v: ["1", "-1"]
why:
  - "Rounding makes equal row sums unequal, and then the eigenvalue 1 counts."
  - "IsStableOnTangent(K) is true"
  - "IsStableOnTangent(matrix(x -> K[x] + v)) is false"
  - "So the conclusion fails in doubles at |S| = 2, perhaps not the smallest size."
