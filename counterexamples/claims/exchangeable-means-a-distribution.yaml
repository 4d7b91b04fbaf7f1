# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "exchangeable-means-a-distribution"
refutes: "the claim exchangeable-means-a-distribution"
claim:
  forall: {N: arms, mu: jointVector}
  assume:
    - "N >= 2 and states >= 1"
    - "IsExchangeableDist(N, states, mu)"
  show: "IsDist(mu)"
size: 1
witness:
  N: 2
  mu: ["0"]
why:
  - "Despite its name, the definition asks only for symmetry, and not for signs or a sum."
  - "IsDist(mu) is false"
  - "So the conclusion fails at |S| = 1, the smallest size."
