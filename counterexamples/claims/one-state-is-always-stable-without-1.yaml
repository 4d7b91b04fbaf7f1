# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "one-state-is-always-stable-without-1"
refutes: "the claim one-state-is-always-stable without its hypothesis states <= 1"
claim:
  forall: {K: matrix}
  show: "IsStableOnTangent(K)"
size: 2
witness:
  K: [["1", "0"], ["0", "0"]]
why:
  - "With that hypothesis: With at most one state the only zero-sum vector is 0."
  - "IsStableOnTangent(K) is false"
  - "So the conclusion fails at |S| = 2, the smallest size."
