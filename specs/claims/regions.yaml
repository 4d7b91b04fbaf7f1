kind: claims
name: Priority regions and degeneracy
claims:
  - name: regions-cover
    about: Every distribution lies in some state's priority region.
    forall: {priority: vector, mass: vector, alpha: scalar}
    assume:
      - distinct(priority)
      - IsDist(mass)
      - 0 <= alpha
      - alpha < 1
    show: exists(x -> IsPriorityRegion(priority, alpha, mass, x))

  - name: regions-do-not-overlap
    about: No mass lies in two priority regions.
    forall: {priority: vector, mass: vector, alpha: scalar, x: state, y: state}
    assume:
      - distinct(priority)
      - forall(z -> mass[z] >= 0)
      - x != y
    show: not (IsPriorityRegion(priority, alpha, mass, x) and IsPriorityRegion(priority, alpha, mass, y))

  - name: no-region-at-a-full-budget
    about: Regions are open on the right, so at alpha = 1 a distribution lies in none.
    forall: {priority: vector, mass: vector, x: state}
    assume:
      - IsDist(mass)
    show: not IsPriorityRegion(priority, 1, mass, x)

  - name: region-needs-positive-mass
    about: A state without positive mass has an empty region.
    forall: {priority: vector, mass: vector, alpha: scalar, x: state}
    show: IsPriorityRegion(priority, alpha, mass, x) implies mass[x] > 0

  - name: region-state-gets-what-is-left
    about: In its own region, a state receives exactly the budget that the states above it leave.
    forall: {priority: vector, mass: vector, alpha: scalar, x: state}
    assume:
      - IsPriorityRegion(priority, alpha, mass, x)
    show: activateFraction(priority, alpha, mass, x) == alpha - higherPriorityMass(priority, mass, x)

  - name: non-degenerate-means-a-state-is-split
    about: The mean field is non-degenerate exactly when some state is randomised.
    forall: {priority: vector, mass: vector, alpha: scalar}
    show: >-
      IsNonDegenerateMeanField(priority, alpha, mass)
      iff exists(x -> 0 < activateFraction(priority, alpha, mass, x) < mass[x])

  - name: a-region-is-non-degenerate
    about: A region includes its left end, where the budget runs out exactly between two states.
    forall: {priority: vector, mass: vector, alpha: scalar}
    assume:
      - distinct(priority)
      - IsDist(mass)
      - 0 < alpha < 1
    show: IsNonDegenerateMeanField(priority, alpha, mass)
    expect: refuted
