# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "value-iteration-is-idempotent"
refutes: "the claim value-iteration-is-idempotent"
claim:
  forall: {A: actions, h: history}
  let:
    once: "valueIteration(states, A, h).phi"
  assume:
    - "states >= 1 and rewardsBetween(h, 0, 1)"
  show: "valueIteration(states, A, h, once).phi == once"
size: 2
witness:
  A: 1
  h: [[0, 0, "0", 0]]
why:
  - "It stops at a small change, not at a fixed point, so a second call moves phi again."
  - "valueIteration(states, A, h, once) is {phi: [0, 1365/4096], sweeps: 1, converged: true}"
  - "valueIteration(states, A, h, once).phi is [0, 1365/4096]"
  - "once is [0, 341/1024]"
  - "So the conclusion fails at |S| = 2, the smallest size."
