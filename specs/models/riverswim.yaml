kind: mdp
name: riverswim
source: >-
  A RiverSwim chain with numbers of our own. Action 0 drifts left, and pays a little on the bank;
  action 1 swims against the current, and pays well at the far end only.
P:
  - [[1, 0, 0, 0, 0], [0.5, 0.5, 0, 0, 0]]
  - [[1, 0, 0, 0, 0], [0.1, 0.5, 0.4, 0, 0]]
  - [[0, 1, 0, 0, 0], [0, 0.1, 0.5, 0.4, 0]]
  - [[0, 0, 1, 0, 0], [0, 0, 0.1, 0.5, 0.4]]
  - [[0, 0, 0, 1, 0], [0, 0, 0, 0.2, 0.8]]
rewards:
  - [0.05, 0]
  - [0, 0]
  - [0, 0]
  - [0, 0]
  - [0, 1]
start: 0
