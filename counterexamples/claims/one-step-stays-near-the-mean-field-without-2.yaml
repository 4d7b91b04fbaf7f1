# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "one-step-stays-near-the-mean-field-without-2"
refutes: "the claim one-step-stays-near-the-mean-field without its hypothesis stochastic(P1)"
claim:
  forall: {N: arms, s: jointState, P0: matrix, P1: matrix, priority: vector, alpha: scalar}
  let:
    M: "budget(alpha, N)"
    law: "rmabLaw(P0, P1, indexPolicy(priority, M), s, 1)"
    mean: "meanFieldMap(P0, P1, priority, M / N, configuration(s))"
    distance: "sum(t in jointStates -> law[t] * l1Norm(configuration(t) - mean))"
  assume:
    - "stochastic(P0)"
  show: "distance * distance <= states / N"
size: 1
witness:
  N: 1
  s: [0]
  P0: [["1"]]
  P1: [["-1"]]
  priority: ["0"]
  alpha: "1"
why:
  - "With that hypothesis: The expected l1 distance between the next configuration and the map's is at most sqrt(d/N), here squared (Chen and Peng, arXiv:2506.02385)."
  - "distance * distance is 4"
  - "states / N is 1"
  - "So the conclusion fails at |S| = 1, the smallest size."
