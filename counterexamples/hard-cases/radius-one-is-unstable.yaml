kind: counterexample
version: 1
name: radius-one-is-unstable
refutes: A matrix whose powers stay bounded is stable on the tangent.
why: >-
  A rotation keeps lengths for ever, and no rate below 1 bounds that.
facts:
  - definition: IsStableOnTangent
    args: {K: [["3/5", "4/5"], ["-4/5", "3/5"]]}
    exact: false
