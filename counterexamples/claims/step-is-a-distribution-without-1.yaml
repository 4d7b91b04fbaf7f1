# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "step-is-a-distribution-without-1"
refutes: "the claim step-is-a-distribution without its hypothesis stochastic(P0)"
claim:
  forall: {N: arms, s: jointState, P0: matrix, P1: matrix, pi: policy}
  assume:
    - "stochastic(P1)"
    - "stochastic(pi)"
  show: "IsDist(vector(t in jointStates -> rmabStep(P0, P1, pi, s, t)))"
size: 1
witness:
  N: 1
  s: [0]
  P0: [["0"]]
  P1: [["1"]]
  pi: [["1", "0"]]
why:
  - "With that hypothesis: Under a policy whose rows are distributions, so is one step of the joint chain."
  - "rmabStep(P0, P1, pi, s, t) is 0 at t = [0]"
  - "IsDist(vector(t in jointStates -> rmabStep(P0, P1, pi, s, t))) is false"
  - "So the conclusion fails at |S| = 1, the smallest size."
