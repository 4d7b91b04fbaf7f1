kind: bandit
name: maintenance
source: A made-up fleet of machines that are new, worn, failing or broken. A crew repairs a fifth of them a step.
P0:
  - [0.8, 0.2, 0, 0]
  - [0, 0.7, 0.2, 0.1]
  - [0, 0, 0.6, 0.4]
  - [0, 0, 0, 1]
P1:
  - [1, 0, 0, 0]
  - [0.9, 0.1, 0, 0]
  - [0.7, 0.2, 0.1, 0]
  - [0.5, 0, 0, 0.5]
R0: [1, 0.8, 0.4, 0]
R1: [0.5, 0.4, 0.2, 0]
alpha: 0.2
