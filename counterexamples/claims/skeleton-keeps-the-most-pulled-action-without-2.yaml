# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "skeleton-keeps-the-most-pulled-action-without-2"
refutes: "the claim skeleton-keeps-the-most-pulled-action without its hypothesis forall(b in actions -> pulls(h, x, b) <= pulls(h, x, a))"
claim:
  forall: {A: actions, h: history, x: state, a: action}
  assume:
    - "rewardsBetween(h, 0, 1)"
  show: "contains(skeleton(states, A, h)[x], a)"
size: 1
witness:
  A: 2
  h: [[0, 0, "0", 0], [0, 0, "0", 0]]
  x: 0
  a: 1
why:
  - "With that hypothesis: N >= (ln N)^2 for every N, so no state's skeleton is empty."
  - "skeleton(states, A, h) is [[0]]"
  - "So the conclusion fails at |S| = 1, the smallest size."
