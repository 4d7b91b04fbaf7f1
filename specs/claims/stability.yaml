kind: claims
name: Stability on the zero-sum vectors
claims:
  - name: stability-ignores-a-common-row
    about: If the row sums are equal, adding one vector to every row changes nothing.
    forall: {K: matrix, v: vector}
    scope: {proof: 2}
    assume:
      - forall(x -> sum(y -> K[x][y]) == sum(y -> K[0][y]))
    show: IsStableOnTangent(K) iff IsStableOnTangent(matrix(x -> K[x] + v))

  - name: one-state-is-always-stable
    about: With at most one state the only zero-sum vector is 0.
    forall: {K: matrix}
    assume:
      - states <= 1
    show: IsStableOnTangent(K)

  - name: positive-chains-are-stable
    about: A chain whose every transition is possible forgets its start.
    forall: {K: matrix}
    assume:
      - stochastic(K)
      - forall(x -> forall(y -> K[x][y] > 0))
    show: IsStableOnTangent(K)

  - name: stability-is-kept-by-transposing
    about: Transposing keeps the spectrum, but not the space that the zero-sum vectors span.
    forall: {K: matrix}
    show: IsStableOnTangent(K) iff IsStableOnTangent(matrix(x -> vector(y -> K[y][x])))
    expect: refuted
