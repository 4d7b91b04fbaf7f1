# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "stability-ignores-a-common-row-without-1"
refutes: "the claim stability-ignores-a-common-row without its hypothesis forall(x -> sum(y -> K[x][y]) == sum(y -> K[0][y]))"
claim:
  forall: {K: matrix, v: vector}
  show: "IsStableOnTangent(K) iff IsStableOnTangent(matrix(x -> K[x] + v))"
size: 2
witness:
  K: [["0", "1"], ["0", "0"]]
  v: ["1", "0"]
why:
  - "With that hypothesis: If the row sums are equal, adding one vector to every row changes nothing."
  - "IsStableOnTangent(K) is true"
  - "IsStableOnTangent(matrix(x -> K[x] + v)) is false"
  - "So the conclusion fails at |S| = 2, the smallest size."
