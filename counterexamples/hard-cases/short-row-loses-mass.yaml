kind: counterexample
version: 1
name: short-row-loses-mass
refutes: meanFieldMap takes distributions to distributions.
why: >-
  The definitions use a row as it is. The row (1/5, 3/5) sums to 4/5, and so does the next mass.
facts:
  - definition: meanFieldMap
    args:
      P0: [["1/5", "3/5"], [0, 1]]
      P1: [[1, 0], [0, 1]]
      priority: [2, 1]
      alpha: 0
      mass: [1, 0]
    exact: ["1/5", "3/5"]
  - definition: IsDist
    args: {vector: ["1/5", "3/5"]}
    exact: false
