kind: claims
name: Theorems that floating point breaks
claims:
  - name: budget-is-respected-in-doubles
    about: What is left of the budget is rounded, and so is its sum with what was spent before.
    field: double
    forall: {priority: vector, mass: vector, alpha: scalar}
    assume:
      - distinct(priority)
      - IsDist(mass)
      - 0 < alpha < 1
    show: sum(x -> activateFraction(priority, alpha, mass, x)) <= alpha
    expect: refuted

  - name: a-spent-budget-is-degenerate-in-doubles
    about: A budget that ends exactly between two states is left with a crumb, or lacks one.
    field: double
    forall: {priority: vector, mass: vector, alpha: scalar, x: state}
    assume:
      - distinct(priority)
      - IsDist(mass)
      - alpha == higherPriorityMass(priority, mass, x)
    show: not IsNonDegenerateMeanField(priority, alpha, mass)
    expect: refuted

  - name: stability-survives-a-shift-in-doubles
    about: Rounding makes equal row sums unequal, and then the eigenvalue 1 counts.
    field: double
    forall: {K: matrix, v: vector}
    scope: {states: 2}
    assume:
      - stochastic(K)
      - sum(x -> v[x]) == 0
    show: IsStableOnTangent(K) iff IsStableOnTangent(matrix(x -> K[x] + v))
    expect: refuted
