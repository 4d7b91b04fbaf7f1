kind: mdp
name: A large reward leads to a class with a smaller gain
P:
  - [[1, 0], [0, 1]]
  - [[0, 1]]
rewards:
  - [0.5, 1]
  - [0.4]
