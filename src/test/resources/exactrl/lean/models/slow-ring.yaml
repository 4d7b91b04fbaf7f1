kind: bandit
name: One matrix, whose rows overlap only after many squarings
P0: &ring [[0.9999, 0.0001, 0, 0], [0, 0.9999, 0.0001, 0], [0, 0, 0.9999, 0.0001], [0.0001, 0, 0, 0.9999]]
P1: *ring
priority: [0, 1, 2, 3]
alpha: 0.5
