kind: vectors
name: allocation
source: Values from the literal formulas in Python fractions.
cases:
  - id: higherPriorityMass/top-state-has-nothing-ahead
    definition: higherPriorityMass
    args: {priority: [3, 2, 1], mass: ["1/2", "1/3", "1/6"], state: 0}
    value: "0"
  - id: higherPriorityMass/larger-priority-goes-first
    definition: higherPriorityMass
    args: {priority: [1, 3, 2], mass: ["1/2", "1/3", "1/6"], state: 2}
    value: "1/3"
  - id: higherPriorityMass/own-mass-is-left-out
    definition: higherPriorityMass
    args: {priority: [3, 2, 1], mass: ["1/2", "1/3", "1/6"], state: 2}
    value: "5/6"
  - id: higherPriorityMass/ties-are-left-out
    definition: higherPriorityMass
    args: {priority: [2, 2, 5], mass: ["1/2", "1/3", "1/6"], state: 1}
    value: "1/6"
  - id: higherPriorityMass/tied-states-ahead-both-count
    definition: higherPriorityMass
    args: {priority: [4, 4, 1], mass: ["1/2", "1/3", "1/6"], state: 2}
    value: "5/6"
  - id: higherPriorityMass/negative-mass-counts
    definition: higherPriorityMass
    args: {priority: [3, 2, 1], mass: ["1/4", -1, 2], state: 2}
    value: "-3/4"
  - id: higherPriorityMass/negative-priorities-keep-their-order
    definition: higherPriorityMass
    args: {priority: ["-2/3", "-3/5"], mass: ["1/4", "3/4"], state: 0}
    value: "3/4"
  - id: higherPriorityMass/priorities-closer-than-doubles
    definition: higherPriorityMass
    args: {priority: [1, 1.00000000000000000001], mass: ["1/4", "3/4"], state: 0}
    value: "3/4"
  - id: higherPriorityMass/single-state
    definition: higherPriorityMass
    args: {priority: [0], mass: [7], state: 0}
    value: "0"
  - id: activateFraction/budget-covers-the-state
    definition: activateFraction
    args: {priority: [3, 2, 1], alpha: "3/4", mass: ["1/2", "1/3", "1/6"], state: 0}
    value: "1/2"
  - id: activateFraction/budget-ends-inside-the-state
    definition: activateFraction
    args: {priority: [3, 2, 1], alpha: "3/4", mass: ["1/2", "1/3", "1/6"], state: 1}
    value: "1/4"
  - id: activateFraction/budget-is-spent-before
    definition: activateFraction
    args: {priority: [3, 2, 1], alpha: "3/4", mass: ["1/2", "1/3", "1/6"], state: 2}
    value: "0"
  - id: activateFraction/budget-ends-on-the-edge
    definition: activateFraction
    args: {priority: [3, 2, 1], alpha: 0.3, mass: [0.1, 0.2, 0.7], state: 2}
    value: "0"
  - id: activateFraction/negative-mass-wins-the-minimum
    definition: activateFraction
    args: {priority: [2, 1], alpha: "1/2", mass: [1, "-1/3"], state: 1}
    value: "-1/3"
  - id: activateFraction/negative-mass-ahead-frees-budget
    definition: activateFraction
    args: {priority: [2, 1], alpha: "1/4", mass: ["-1/2", 1], state: 1}
    value: "3/4"
  - id: activateFraction/negative-budget
    definition: activateFraction
    args: {priority: [1], alpha: -1, mass: [1], state: 0}
    value: "0"
  - id: activateFraction/budget-above-one
    definition: activateFraction
    args: {priority: [2, 1], alpha: 3, mass: [1, 4], state: 1}
    value: "2"
  - id: activateFraction/each-tied-state-gets-the-budget
    definition: activateFraction
    args: {priority: [1, 1], alpha: "1/4", mass: ["1/2", "1/2"], state: 1}
    value: "1/4"
  - id: activateFraction/zero-mass
    definition: activateFraction
    args: {priority: [2, 1], alpha: 1, mass: [0, 1], state: 0}
    value: "0"
  - id: IsPriorityRegion/inside
    definition: IsPriorityRegion
    args: {priority: [2, 1], alpha: "1/2", mass: ["1/4", "3/4"], state: 1}
    value: true
  - id: IsPriorityRegion/lower-edge-is-in
    definition: IsPriorityRegion
    args: {priority: [3, 2, 1], alpha: 0.3, mass: [0.1, 0.2, 0.7], state: 2}
    value: true
  - id: IsPriorityRegion/upper-edge-is-out
    definition: IsPriorityRegion
    args: {priority: [3, 2, 1], alpha: 0.3, mass: [0.1, 0.2, 0.7], state: 1}
    value: false
  - id: IsPriorityRegion/a-hair-below-the-lower-edge
    definition: IsPriorityRegion
    args: {priority: [2, 1], alpha: 0.249999999999999999999999, mass: ["1/4", "3/4"], state: 1}
    value: false
  - id: IsPriorityRegion/a-hair-below-the-upper-edge
    definition: IsPriorityRegion
    args: {priority: [2, 1], alpha: 0.249999999999999999999999, mass: ["1/4", "3/4"], state: 0}
    value: true
  - id: IsPriorityRegion/zero-budget-is-the-top-states
    definition: IsPriorityRegion
    args: {priority: [2, 1], alpha: 0, mass: ["1/4", "3/4"], state: 0}
    value: true
  - id: IsPriorityRegion/full-budget-is-nobodys
    definition: IsPriorityRegion
    args: {priority: [2, 1], alpha: 1, mass: ["1/4", "3/4"], state: 1}
    value: false
  - id: IsPriorityRegion/zero-mass-has-no-region
    definition: IsPriorityRegion
    args: {priority: [3, 2, 1], alpha: "1/2", mass: ["1/2", 0, "1/2"], state: 1}
    value: false
  - id: IsPriorityRegion/negative-mass-has-no-region
    definition: IsPriorityRegion
    args: {priority: [2, 1], alpha: "1/2", mass: [1, -1], state: 1}
    value: false
  - id: IsPriorityRegion/tied-regions-overlap
    definition: IsPriorityRegion
    args: {priority: [1, 1], alpha: "1/4", mass: ["1/2", "1/2"], state: 1}
    value: true
  - id: IsPriorityRegion/tied-regions-leave-a-gap
    definition: IsPriorityRegion
    args: {priority: [1, 1], alpha: "1/2", mass: ["1/2", "1/2"], state: 1}
    value: false
  - id: meanFieldActivationProb/share-of-a-split-state
    definition: meanFieldActivationProb
    args: {priority: [2, 1], alpha: "1/2", mass: ["1/4", "3/4"], state: 1}
    value: "1/3"
  - id: meanFieldActivationProb/zero-mass-is-zero-though-budget-is-left
    definition: meanFieldActivationProb
    args: {priority: [2, 1], alpha: "1/2", mass: [0, 1], state: 0}
    value: "0"
  - id: meanFieldActivationProb/negative-mass-is-one
    definition: meanFieldActivationProb
    args: {priority: [2, 1], alpha: 0, mass: [1, "-1/3"], state: 1}
    value: "1"
  - id: meanFieldActivationProb/tiny-mass-is-not-zero
    definition: meanFieldActivationProb
    args: {priority: [2, 1], alpha: "1/2", mass: [1e-30, 1], state: 0}
    value: "1"
  - id: meanFieldActivationProb/unserved-state
    definition: meanFieldActivationProb
    args: {priority: [2, 1], alpha: "1/4", mass: ["1/4", "3/4"], state: 1}
    value: "0"
  - id: meanFieldLocalPolicy/active-share
    definition: meanFieldLocalPolicy
    args: {priority: [2, 1], alpha: "1/2", mass: ["1/4", "3/4"], state: 1, active: true}
    value: "1/3"
  - id: meanFieldLocalPolicy/passive-share
    definition: meanFieldLocalPolicy
    args: {priority: [2, 1], alpha: "1/2", mass: ["1/4", "3/4"], state: 1, active: false}
    value: "2/3"
  - id: meanFieldLocalPolicy/zero-mass-is-surely-passive
    definition: meanFieldLocalPolicy
    args: {priority: [2, 1], alpha: "1/2", mass: [0, 1], state: 0, active: false}
    value: "1"
  - id: meanFieldLocalPolicy/zero-mass-is-never-active
    definition: meanFieldLocalPolicy
    args: {priority: [2, 1], alpha: "1/2", mass: [0, 1], state: 0, active: true}
    value: "0"
  - id: meanFieldLocalPolicy/negative-mass-is-never-passive
    definition: meanFieldLocalPolicy
    args: {priority: [1], alpha: 0, mass: [-2], state: 0, active: false}
    value: "0"
  - id: IsNonDegenerateMeanField/budget-splits-a-state
    definition: IsNonDegenerateMeanField
    args: {priority: [2, 1], alpha: "1/2", mass: ["1/4", "3/4"]}
    value: true
  - id: IsNonDegenerateMeanField/budget-ends-between-states
    definition: IsNonDegenerateMeanField
    args: {priority: [3, 2, 1], alpha: 0.3, mass: [0.1, 0.2, 0.7]}
    value: false
  - id: IsNonDegenerateMeanField/zero-budget
    definition: IsNonDegenerateMeanField
    args: {priority: [2, 1], alpha: 0, mass: ["1/4", "3/4"]}
    value: false
  - id: IsNonDegenerateMeanField/full-budget
    definition: IsNonDegenerateMeanField
    args: {priority: [2, 1], alpha: 1, mass: ["1/4", "3/4"]}
    value: false
  - id: IsNonDegenerateMeanField/a-hair-inside-a-state
    definition: IsNonDegenerateMeanField
    args: {priority: [2, 1], alpha: 0.250000000000000000000001, mass: ["1/4", "3/4"]}
    value: true
  - id: IsNonDegenerateMeanField/no-states
    definition: IsNonDegenerateMeanField
    args: {priority: [], alpha: "1/2", mass: []}
    value: false
  - id: IsNonDegenerateMeanField/two-tied-witnesses
    definition: IsNonDegenerateMeanField
    args: {priority: [1, 1], alpha: "1/4", mass: ["1/2", "1/2"]}
    value: true
  - id: IsNonDegenerateMeanField/negative-mass-is-no-witness
    definition: IsNonDegenerateMeanField
    args: {priority: [1], alpha: "-1/2", mass: [-1]}
    value: false
  - id: IsNonDegenerateMeanField/negative-mass-ahead-makes-a-witness
    definition: IsNonDegenerateMeanField
    args: {priority: [2, 1], alpha: 0, mass: ["-1/2", 1]}
    value: true
