# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "many-arms-stay-near-the-mean-field-without-1"
refutes: "the claim many-arms-stay-near-the-mean-field without its hypothesis stochastic(P0) and stochastic(P1)"
claim:
  forall: {N: arms, M: count, s: jointState, P0: matrix, P1: matrix, priority: vector}
  let:
    law: "rmabLaw(P0, P1, indexPolicy(priority, M), s, 1)"
    mean: "meanFieldMap(P0, P1, priority, M / N, configuration(s))"
    distance: "sum(t in jointStates -> law[t] * l1Norm(configuration(t) - mean))"
  show: "distance * distance <= states / N"
size: 1
witness:
  N: 1
  M: 0
  s: [0]
  P0: [["-1"]]
  P1: [["0"]]
  priority: ["0"]
why:
  - "With that hypothesis: The same bound where it is tighter, and too hard for the solver."
  - "distance * distance is 4"
  - "states / N is 1"
  - "So the conclusion fails at |S| = 1, the smallest size."
