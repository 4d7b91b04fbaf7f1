kind: mdp
name: crossroads
source: >-
  A made-up multichain model. From state 0, action 0 settles in state 1 for good; action 1 reaches
  a better cycle of period 2 (states 2 and 3) two times in three.
P:
  - [[0, 1, 0, 0], [0.25, 0.25, 0.5, 0]]
  - [[0, 1, 0, 0]]
  - [[0, 0, 0, 1]]
  - [[0, 0, 1, 0], [0, 1, 0, 0]]
rewards:
  - [1, 0]
  - [0.2]
  - [1]
  - [0, 1]
start: 0
