# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "skeleton-keeps-every-tried-action"
refutes: "the claim skeleton-keeps-every-tried-action"
claim:
  forall: {A: actions, h: history, x: state, a: action}
  assume:
    - "rewardsBetween(h, 0, 1)"
    - "pulls(h, x, a) > 0"
  show: "contains(skeleton(states, A, h)[x], a)"
size: 1
witness:
  A: 2
  h: [[0, 1, "0", 0], [0, 0, "0", 0], [0, 0, "0", 0], [0, 0, "0", 0]]
  x: 0
  a: 1
why:
  - "After three pulls of one action the bar is (ln 3)^2 = 1.21, and one pull is too few."
  - "skeleton(states, A, h) is [[0]]"
  - "So the conclusion fails at |S| = 1, the smallest size."
