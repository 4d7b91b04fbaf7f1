# Written by 'exactrl falsify --save', which replaces it.
kind: counterexample
version: 1
name: "untried-actions-come-first-without-2"
refutes: "the claim untried-actions-come-first without its hypothesis exists(a in actions -> pulls(h, x, a) == 0)"
claim:
  forall: {A: actions, h: history, phi: vector, x: state}
  let:
    allowed: "play(states, A, h, phi, x, maxIter = 2).actions"
  assume:
    - "rewardsBetween(h, 0, 1)"
  show: "forall(a in actions -> contains(allowed, a) iff pulls(h, x, a) == 0)"
size: 1
witness:
  A: 1
  h: [[0, 0, "0", 0]]
  phi: ["0"]
  x: 0
why:
  - "With that hypothesis: While a state has untried actions, play allows exactly those."
  - "pulls(h, x, a) is 1 at a = 0"
  - "So the conclusion fails at |S| = 1, the smallest size."
