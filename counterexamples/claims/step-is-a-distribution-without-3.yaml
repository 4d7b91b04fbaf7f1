# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "step-is-a-distribution-without-3"
refutes: "the claim step-is-a-distribution without its hypothesis stochastic(pi)"
claim:
  forall: {N: arms, s: jointState, P0: matrix, P1: matrix, pi: policy}
  assume:
    - "stochastic(P0)"
    - "stochastic(P1)"
  show: "IsDist(vector(t in jointStates -> rmabStep(P0, P1, pi, s, t)))"
size: 0
witness:
  N: 0
  s: []
  P0: []
  P1: []
  pi: [["0"]]
why:
  - "With that hypothesis: Under a policy whose rows are distributions, so is one step of the joint chain."
  - "rmabStep(P0, P1, pi, s, t) is 0 at t = []"
  - "IsDist(vector(t in jointStates -> rmabStep(P0, P1, pi, s, t))) is false"
  - "So the conclusion fails at |S| = 0, the smallest size."
