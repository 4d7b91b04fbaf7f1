kind: mdp
name: machine
source: >-
  A made-up ergodic model. A machine is good, worn or broken; action 0 runs it, and action 1
  services it.
P:
  - [[0.7, 0.25, 0.05], [0.9, 0.05, 0.05]]
  - [[0.05, 0.6, 0.35], [0.8, 0.15, 0.05]]
  - [[0.05, 0.05, 0.9], [0.5, 0.1, 0.4]]
rewards:
  - [{bernoulli: 0.9}, {bernoulli: 0.4}]
  - [{values: [0, 0.5, 1], probabilities: [0.3, 0.4, 0.3]}, {bernoulli: 0.3}]
  - [{bernoulli: 0.1}, 0]
start: 0
