kind: counterexample
version: 1
name: rounding-breaks-stability
refutes: Doubles find a positive stochastic matrix stable on the tangent.
why: >-
  Every row sums to 1, so only the eigenvalues on zero-sum vectors count. In doubles the sums
  differ in the last place, the eigenvalue near 1 counts too, and it is not found below 1.
facts:
  - definition: IsStableOnTangent
    args: {K: [[0.6, 0.3, 0.1], [0.2, 0.5, 0.3], [0.1, 0.1, 0.8]]}
    exact: true
    double: false
