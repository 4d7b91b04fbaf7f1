kind: vectors
name: stability
source: Values from the eigenvalues, which each matrix has in closed form or by Perron-Frobenius.
cases:
  - id: IsStableOnTangent/no-states
    definition: IsStableOnTangent
    args: {K: []}
    value: true
  - id: IsStableOnTangent/one-state-has-no-tangent
    definition: IsStableOnTangent
    args: {K: [[5]]}
    value: true
  - id: IsStableOnTangent/eigenvalue-one-is-off-the-tangent
    definition: IsStableOnTangent
    args: {K: [[0.9, 0.1], [0.2, 0.8]]}
    value: true
  - id: IsStableOnTangent/identity-has-radius-one
    definition: IsStableOnTangent
    args: {K: [[1, 0], [0, 1]]}
    value: false
  - id: IsStableOnTangent/swap-has-eigenvalue-minus-one
    definition: IsStableOnTangent
    args: {K: [[0, 1], [1, 0]]}
    value: false
  - id: IsStableOnTangent/cycle-has-complex-roots-on-the-circle
    definition: IsStableOnTangent
    args: {K: [[0, 1, 0], [0, 0, 1], [1, 0, 0]]}
    value: false
  - id: IsStableOnTangent/equal-rows-forget-in-one-step
    definition: IsStableOnTangent
    args: {K: [[3, 4], [3, 4]]}
    value: true
  - id: IsStableOnTangent/large-equal-row-sums-do-not-count
    definition: IsStableOnTangent
    args: {K: [[3, 2], ["5/2", "5/2"]]}
    value: true
  - id: IsStableOnTangent/unequal-row-sums-bring-in-every-eigenvalue
    definition: IsStableOnTangent
    args: {K: [[1, 0], ["1/2", "1/4"]]}
    value: false
  - id: IsStableOnTangent/unequal-row-sums-with-a-small-radius
    definition: IsStableOnTangent
    args: {K: [["1/2", 0], [0, "1/3"]]}
    value: true
  - id: IsStableOnTangent/column-sums-are-not-row-sums
    definition: IsStableOnTangent
    args: {K: [[0.9, 0.2], [0.1, 0.8]]}
    value: false
  - id: IsStableOnTangent/norm-above-one-with-radius-below
    definition: IsStableOnTangent
    args: {K: [["1/2", 100], [0, "1/2"]]}
    value: true
  - id: IsStableOnTangent/nilpotent
    definition: IsStableOnTangent
    args: {K: [[0, 7], [0, 0]]}
    value: true
  - id: IsStableOnTangent/jordan-block-at-one
    definition: IsStableOnTangent
    args: {K: [[1, 1], [0, 1]]}
    value: false
  - id: IsStableOnTangent/rotation-by-a-3-4-5-angle
    definition: IsStableOnTangent
    args: {K: [["3/5", "4/5"], ["-4/5", "3/5"]]}
    value: false
  - id: IsStableOnTangent/a-hair-inside-the-circle
    definition: IsStableOnTangent
    args: {K: [[0, 0.999999999999999999999999], [-1, 0]]}
    value: true
  - id: IsStableOnTangent/a-hair-outside-the-circle
    definition: IsStableOnTangent
    args: {K: [[0, 1.000000000000000000000001], [-1, 0]]}
    value: false
  - id: IsStableOnTangent/transient-state-does-no-harm
    definition: IsStableOnTangent
    args: {K: [[1, 0, 0], ["1/2", "1/4", "1/4"], [0, 1, 0]]}
    value: true
  - id: IsStableOnTangent/two-absorbing-states
    definition: IsStableOnTangent
    args: {K: [[1, 0, 0], ["1/4", "1/2", "1/4"], [0, 0, 1]]}
    value: false
  - id: IsStableOnTangent/negative-entries-overshoot
    definition: IsStableOnTangent
    args: {K: [["-1/2", "3/2"], [1, 0]]}
    value: false
  - id: IsStableOnTangent/rounding-breaks-equal-row-sums
    definition: IsStableOnTangent
    args: {K: [[0.6, 0.3, 0.1], [0.2, 0.5, 0.3], [0.1, 0.1, 0.8]]}
    value: true
