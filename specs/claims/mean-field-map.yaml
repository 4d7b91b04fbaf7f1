kind: claims
name: The mean-field map
claims:
  - name: mass-is-conserved
    about: Rows that sum to 1 keep the total mass, whatever its signs and the budget.
    forall: {P0: matrix, P1: matrix, priority: vector, mass: vector, alpha: scalar}
    assume:
      - forall(x -> sum(y -> P0[x][y]) == 1)
      - forall(x -> sum(y -> P1[x][y]) == 1)
    let:
      next: meanFieldMap(P0, P1, priority, alpha, mass)
    show: sum(y -> next[y]) == sum(x -> mass[x])

  - name: map-keeps-distributions
    about: The map sends the simplex into itself, even under ties and for any budget.
    forall: {P0: matrix, P1: matrix, priority: vector, mass: vector, alpha: scalar}
    assume:
      - stochastic(P0)
      - stochastic(P1)
      - IsDist(mass)
    show: IsDist(meanFieldMap(P0, P1, priority, alpha, mass))

  - name: no-budget-is-the-passive-chain
    about: At alpha = 0 the map is linear.
    forall: {P0: matrix, P1: matrix, priority: vector, mass: vector}
    assume:
      - forall(x -> mass[x] >= 0)
    show: meanFieldMap(P0, P1, priority, 0, mass) == mass * P0

  - name: full-budget-is-the-active-chain
    about: At alpha = 1 the map is linear on the simplex.
    forall: {P0: matrix, P1: matrix, priority: vector, mass: vector}
    assume:
      - IsDist(mass)
    show: meanFieldMap(P0, P1, priority, 1, mass) == mass * P1

  - name: map-is-affine-on-each-region
    about: Along the segment between two masses of one priority region, the map is affine.
    forall:
      {P0: matrix, P1: matrix, priority: vector, m: vector, n: vector, alpha: scalar, t: scalar, x: state}
    assume:
      - distinct(priority)
      - forall(y -> m[y] >= 0 and n[y] >= 0)
      - IsPriorityRegion(priority, alpha, m, x) and IsPriorityRegion(priority, alpha, n, x)
      - 0 <= t <= 1
    show: >-
      meanFieldMap(P0, P1, priority, alpha, t * m + (1 - t) * n)
      == t * meanFieldMap(P0, P1, priority, alpha, m)
      + (1 - t) * meanFieldMap(P0, P1, priority, alpha, n)

  - name: map-is-lipschitz
    about: For stochastic matrices the map is Lipschitz in the sup norm, with constant d(3 + 2d).
    forall: {P0: matrix, P1: matrix, priority: vector, m: vector, n: vector, alpha: scalar}
    scope: {proof: 2}
    assume:
      - stochastic(P0)
      - stochastic(P1)
    show: >-
      supNorm(meanFieldMap(P0, P1, priority, alpha, m) - meanFieldMap(P0, P1, priority, alpha, n))
      <= states * (3 + 2 * states) * supNorm(m - n)

  - name: activation-is-lipschitz
    about: The step of that theorem that is not linear, and the reason for its factor d.
    forall: {priority: vector, m: vector, n: vector, alpha: scalar, x: state}
    show: >-
      abs(activateFraction(priority, alpha, m, x) - activateFraction(priority, alpha, n, x))
      <= max(1, states - 1) * supNorm(m - n)

  - name: map-does-not-expand
    about: >-
      Moving mass into a high priority takes budget from a lower one, so two masses can drift apart,
      though each matrix alone brings them no further apart.
    forall: {P0: matrix, P1: matrix, priority: vector, m: vector, n: vector, alpha: scalar}
    assume:
      - stochastic(P0) and stochastic(P1)
      - distinct(priority)
      - IsDist(m) and IsDist(n)
      - 0 < alpha < 1
    show: >-
      l1Norm(meanFieldMap(P0, P1, priority, alpha, m) - meanFieldMap(P0, P1, priority, alpha, n))
      <= l1Norm(m - n)
    expect: refuted

  - name: l1-norm-obeys-the-triangle-inequality
    forall: {v: vector, w: vector}
    show: l1Norm(v + w) <= l1Norm(v) + l1Norm(w)
