kind: bandit
name: two fleets
source: Made up. One crew serves a fifth of the vehicles a step. Vans are sound, worn or broken, and trucks sound or broken.
alpha: 1/5
classes:
  - name: van
    share: 3/5
    P0:
      - [0.7, 0.3, 0]
      - [0, 0.6, 0.4]
      - [0.1, 0, 0.9]
    P1:
      - [1, 0, 0]
      - [0.9, 0.1, 0]
      - [0.6, 0.1, 0.3]
    R0: [1, 0.6, 0]
    R1: [0.5, 0.3, 0]
  - name: truck
    share: 2/5
    P0:
      - [0.8, 0.2]
      - [0.1, 0.9]
    P1:
      - [0.9, 0.1]
      - [0.5, 0.5]
    R0: [2, 0]
    R1: [1.5, 0]
