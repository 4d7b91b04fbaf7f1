# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "stability-is-kept-by-transposing"
refutes: "the claim stability-is-kept-by-transposing"
claim:
  forall: {K: matrix}
  show: "IsStableOnTangent(K) iff IsStableOnTangent(matrix(x -> vector(y -> K[y][x])))"
size: 2
witness:
  K: [["1", "1"], ["0", "0"]]
why:
  - "Transposing keeps the spectrum, but not the space that the zero-sum vectors span."
  - "IsStableOnTangent(K) is false"
  - "IsStableOnTangent(matrix(x -> vector(y -> K[y][x]))) is true"
  - "So the conclusion fails at |S| = 2, the smallest size."
