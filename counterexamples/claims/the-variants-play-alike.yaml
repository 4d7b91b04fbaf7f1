# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "the-variants-play-alike"
refutes: "the claim the-variants-play-alike"
claim:
  forall: {A: actions, h: history, x: state}
  let:
    zero: "vector(y -> 0)"
  assume:
    - "rewardsBetween(h, 0, 1) and forall(a in actions -> pulls(h, x, a) > 0)"
  show: "play(states, A, h, zero, x, variant = kinf).actions == play(states, A, h, zero, x, variant = statrl).actions"
size: 2
witness:
  A: 2
  h: [[1, 0, "0", 0], [1, 0, "0", 0], [1, 1, "0", 0], [1, 0, "0", 0], [1, 1, "0", 1]]
  x: 1
why:
  - "The statrl variant adds N ln B to the index of an action that looks worse, and so starves it."
  - "play(states, A, h, zero, x, variant = kinf) is {actions: [1], undecided: false}"
  - "play(states, A, h, zero, x, variant = kinf).actions is [1]"
  - "play(states, A, h, zero, x, variant = statrl) is {actions: [0], undecided: false}"
  - "play(states, A, h, zero, x, variant = statrl).actions is [0]"
  - "So the conclusion fails at |S| = 2, perhaps not the smallest size."
