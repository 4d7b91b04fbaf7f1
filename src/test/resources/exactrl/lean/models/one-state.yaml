kind: bandit
P0: [[1]]
P1: [[1]]
priority: [0]
alpha: 1
