kind: bandit
name: seesaw
source: A made-up model, from a random search. Its one fixed point repels, and orbits settle on a cycle.
P0:
  - [0.3, 0.7, 0]
  - [0, 1, 0]
  - [1, 0, 0]
P1:
  - [0.3, 0.2, 0.5]
  - [1, 0, 0]
  - [0, 1, 0]
R0: [0, 0, 0]
R1: [1, 0, 0]
priority: [3, 2, 1]
alpha: 0.7
