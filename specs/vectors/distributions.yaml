kind: vectors
name: distributions
source: Values from the literal formulas in Python fractions.
cases:
  - id: l1Norm/signs-do-not-cancel
    definition: l1Norm
    args: {vector: ["1/3", "-1/2", "1/6"]}
    value: "1"
  - id: l1Norm/no-entries
    definition: l1Norm
    args: {vector: []}
    value: "0"
  - id: l1Norm/not-the-largest-entry
    definition: l1Norm
    args: {vector: [-2, 3]}
    value: "5"
  - id: l1Norm/hex-floats-are-their-stored-values
    definition: l1Norm
    args: {vector: ["0x1.999999999999ap-4", -0.1]}
    value: "36028797018963969/180143985094819840"
  - id: IsDist/tenths-sum-to-one
    definition: IsDist
    args: {vector: [0.7, 0.2, 0.1]}
    value: true
  - id: IsDist/zero-entries-are-allowed
    definition: IsDist
    args: {vector: [0, 1, 0]}
    value: true
  - id: IsDist/no-entries-sum-to-zero
    definition: IsDist
    args: {vector: []}
    value: false
  - id: IsDist/negative-entry-with-sum-one
    definition: IsDist
    args: {vector: ["3/2", "-1/2"]}
    value: false
  - id: IsDist/short-of-one
    definition: IsDist
    args: {vector: ["1/5", "3/5"]}
    value: false
  - id: IsDist/a-hair-over-one
    definition: IsDist
    args: {vector: ["1/2", "1/2", 1e-30]}
    value: false
  - id: IsDist/a-hair-below-zero
    definition: IsDist
    args: {vector: [1.000000000000000000000001, -1e-24]}
    value: false
  - id: IsExchangeableDist/symmetric-pair
    definition: IsExchangeableDist
    args: {arms: 2, states: 2, vector: ["1/2", "1/8", "1/8", "1/4"]}
    value: true
  - id: IsExchangeableDist/asymmetric-pair
    definition: IsExchangeableDist
    args: {arms: 2, states: 2, vector: ["1/4", "1/2", 0, "1/4"]}
    value: false
  - id: IsExchangeableDist/need-not-be-a-distribution
    definition: IsExchangeableDist
    args: {arms: 2, states: 2, vector: [5, -1, -1, 0]}
    value: true
  - id: IsExchangeableDist/no-arms
    definition: IsExchangeableDist
    args: {arms: 0, states: 3, vector: ["2/7"]}
    value: true
  - id: IsExchangeableDist/no-states
    definition: IsExchangeableDist
    args: {arms: 2, states: 0, vector: []}
    value: true
  - id: IsExchangeableDist/one-arm
    definition: IsExchangeableDist
    args: {arms: 1, states: 3, vector: [1, 2, 3]}
    value: true
  - id: IsExchangeableDist/first-swap-is-not-enough
    definition: IsExchangeableDist
    args: {arms: 3, states: 2, vector: [0, 1, 0, 0, 0, 0, 0, 0]}
    value: false
  - id: IsExchangeableDist/last-swap-is-not-enough
    definition: IsExchangeableDist
    args: {arms: 3, states: 2, vector: [0, 0, 0, 0, 1, 0, 0, 0]}
    value: false
  - id: IsExchangeableDist/rotations-are-not-enough
    definition: IsExchangeableDist
    args:
      arms: 3
      states: 3
      vector: [0, 0, 0, 0, 0, "1/3", 0, 0, 0, 0, 0, 0, 0, 0, 0, "1/3", 0, 0, 0, "1/3", 0, 0, 0, 0, 0, 0, 0]
    value: false
  - id: IsExchangeableDist/depends-on-counts-alone
    definition: IsExchangeableDist
    args: {arms: 3, states: 2, vector: [1, 2, 2, 3, 2, 3, 3, 4]}
    value: true
  - id: IsExchangeableDist/a-hair-asymmetric
    definition: IsExchangeableDist
    args: {arms: 2, states: 2, vector: [0, "1/2", 0.500000000000000000000001, 0]}
    value: false
