# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "positive-chains-are-stable-without-1"
refutes: "the claim positive-chains-are-stable without its hypothesis stochastic(K)"
claim:
  forall: {K: matrix}
  assume:
    - "forall(x -> forall(y -> K[x][y] > 0))"
  show: "IsStableOnTangent(K)"
size: 2
witness:
  K: [["1/2", "1"], ["1", "1"]]
why:
  - "With that hypothesis: A chain whose every transition is possible forgets its start."
  - "IsStableOnTangent(K) is false"
  - "So the conclusion fails at |S| = 2, the smallest size."
