# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "positive-chains-are-stable-without-2"
refutes: "the claim positive-chains-are-stable without its hypothesis forall(x -> forall(y -> K[x][y] > 0))"
claim:
  forall: {K: matrix}
  assume:
    - "stochastic(K)"
  show: "IsStableOnTangent(K)"
size: 2
witness:
  K: [["0", "1"], ["1", "0"]]
why:
  - "With that hypothesis: A chain whose every transition is possible forgets its start."
  - "IsStableOnTangent(K) is false"
  - "So the conclusion fails at |S| = 2, the smallest size."
