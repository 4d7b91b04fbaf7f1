# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "index-policy-keeps-arms-exchangeable-without-1"
refutes: "the claim index-policy-keeps-arms-exchangeable without its hypothesis forall(i in arms -> s[i] == s[0])"
claim:
  forall: {N: arms, M: count, steps: count, s: jointState, P0: matrix, P1: matrix, priority: vector}
  show: "IsExchangeableDist(N, states, rmabLaw(P0, P1, indexPolicy(priority, M), s, steps))"
size: 2
witness:
  N: 2
  M: 0
  steps: 0
  s: [1, 0]
  P0: [["0", "0"], ["0", "0"]]
  P1: [["0", "0"], ["0", "0"]]
  priority: ["0", "0"]
why:
  - "With that hypothesis: Arms that start in one state stay exchangeable under an index policy."
  - "rmabLaw(P0, P1, indexPolicy(priority, M), s, steps) is [0, 0, 1, 0]"
  - "IsExchangeableDist(N, states, rmabLaw(P0, P1, indexPolicy(priority, M), s, steps)) is false"
  - "So the conclusion fails at |S| = 2, the smallest size."
