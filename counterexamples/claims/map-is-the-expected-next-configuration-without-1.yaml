# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "map-is-the-expected-next-configuration-without-1"
refutes: "the claim map-is-the-expected-next-configuration without its hypothesis stochastic(P0)"
claim:
  forall: {N: arms, M: count, s: jointState, P0: matrix, P1: matrix, priority: vector}
  let:
    law: "rmabLaw(P0, P1, indexPolicy(priority, M), s, 1)"
  assume:
    - "stochastic(P1)"
  show: "sum(t in jointStates -> law[t] * configuration(t)) == meanFieldMap(P0, P1, priority, M / N, configuration(s))"
size: 1
witness:
  N: 2
  M: 1
  s: [0, 0]
  P0: [["0"]]
  P1: [["1"]]
  priority: ["0"]
why:
  - "With that hypothesis: At alpha = M/N the map gives the expected configuration after one step of the index policy (Gast, Gaujal and Yan, arXiv:2012.09064)."
  - "sum(t in jointStates -> law[t] * configuration(t)) is [0]"
  - "meanFieldMap(P0, P1, priority, M / N, configuration(s)) is [1/2]"
  - "So the conclusion fails at |S| = 1, the smallest size."
