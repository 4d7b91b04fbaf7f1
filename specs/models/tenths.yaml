kind: bandit
name: tenths
source: A made-up model. Its start, 0.1 + 0.2 against a budget of 0.3, lies on a region's edge.
P0:
  - [0.6, 0.3, 0.1]
  - [0.2, 0.5, 0.3]
  - [0.1, 0.1, 0.8]
P1:
  - [0.1, 0.2, 0.7]
  - [0.4, 0.4, 0.2]
  - [0.7, 0.2, 0.1]
R0: [0, 0, 0]
R1: [1, 0.5, 0.1]
priority: [3, 2, 1]
alpha: 0.3
mass: [0.1, 0.2, 0.7]
