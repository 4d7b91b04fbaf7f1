kind: vectors
name: imed
source: Values from the literal formulas in Python fractions, with logarithms by mpmath at 70 digits.
cases:
  - id: skeleton/unvisited-state-keeps-every-action
    definition: skeleton
    args: {states: 2, actions: 3, history: []}
    value: [[0, 1, 2], [0, 1, 2]]
  - id: skeleton/one-pull-sets-a-bar-of-zero
    definition: skeleton
    args: {states: 1, actions: 2, history: [[0, 0, 0, 0]]}
    value: [[0, 1]]
  - id: skeleton/two-pulls-drop-the-untried
    definition: skeleton
    args: {states: 1, actions: 3, history: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 1, 0, 0]]}
    value: [[0, 1]]
  - id: skeleton/three-pulls-need-two
    definition: skeleton
    args: {states: 1, actions: 3, history: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 1, 0, 0], [0, 1, 0, 0], [0, 2, 0, 0]]}
    value: [[0, 1]]
  - id: skeleton/four-pulls-still-need-two
    definition: skeleton
    args: {states: 1, actions: 3, history: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 1, 0, 0], [0, 1, 0, 0], [0, 2, 0, 0]]}
    value: [[0, 1]]
  - id: skeleton/five-pulls-need-three
    definition: skeleton
    args: {states: 1, actions: 3, history: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 1, 0, 0], [0, 1, 0, 0], [0, 1, 0, 0], [0, 2, 0, 0], [0, 2, 0, 0]]}
    value: [[0, 1]]
  - id: skeleton/each-state-has-its-own-bar
    definition: skeleton
    args: {states: 2, actions: 2, history: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 1, 0, 0], [1, 1, 0, 0]]}
    value: [[0], [0, 1]]
  - id: valueIteration/no-data-has-zero-span
    definition: valueIteration
    args: {states: 3, actions: 2, history: []}
    value: {phi: ["0", "0", "0"], sweeps: 1, converged: true}
  - id: valueIteration/pseudo-observation-counts-in-mean-and-row
    definition: valueIteration
    args: {states: 2, actions: 2, history: [[0, 0, 1, 0], [0, 1, 0, 0]], maxIter: 2}
    value: {phi: ["5/16", "0"], sweeps: 2, converged: false}
  - id: valueIteration/stops-when-the-change-is-below-epsilon
    definition: valueIteration
    args: {states: 2, actions: 2, history: [[0, 0, 1, 0], [0, 1, 0, 0]]}
    value: {phi: ["341/1024", "0"], sweeps: 5, converged: true}
  - id: valueIteration/change-equal-to-epsilon-goes-on
    definition: valueIteration
    args: {states: 2, actions: 2, history: [[0, 0, 1, 0], [0, 1, 0, 0]], epsilon: "1/4"}
    value: {phi: ["5/16", "0"], sweeps: 2, converged: true}
  - id: valueIteration/converging-at-the-cap-is-converging
    definition: valueIteration
    args: {states: 2, actions: 2, history: [[0, 0, 1, 0], [0, 1, 0, 0]], maxIter: 5}
    value: {phi: ["341/1024", "0"], sweeps: 5, converged: true}
  - id: valueIteration/starts-from-the-given-phi
    definition: valueIteration
    args: {states: 2, actions: 2, history: [[0, 0, 1, 0], [0, 1, 0, 0]], phi: ["1/3", 0]}
    value: {phi: ["1/3", "0"], sweeps: 1, converged: true}
  - id: valueIteration/first-change-is-from-the-unshifted-start
    definition: valueIteration
    args: {states: 2, actions: 1, history: [], phi: [5, 5]}
    value: {phi: ["0", "0"], sweeps: 2, converged: true}
  - id: valueIteration/better-action-outside-the-skeleton-is-unused
    definition: valueIteration
    args: {states: 2, actions: 2, history: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 1, 1, 0]], maxIter: 1}
    value: {phi: ["0", "3/8"], sweeps: 1, converged: false}
  - id: valueIteration/near-periodic-chain-hits-the-cap
    definition: valueIteration
    args: {states: 2, actions: 1, history: [[0, 0, 1, 1], [1, 0, 0, 0], [0, 0, 1, 1], [1, 0, 0, 0], [0, 0, 1, 1], [1, 0, 0, 0]], maxIter: 4}
    value: {phi: ["75/256", "0"], sweeps: 4, converged: false}
  - id: valueIteration/zero-epsilon-never-converges
    definition: valueIteration
    args: {states: 1, actions: 1, history: [], epsilon: 0, maxIter: 3}
    value: {phi: ["0"], sweeps: 3, converged: false}
  - id: multinomialImed/kinf-after-one-pull-each
    definition: multinomialImed
    args: {states: 2, actions: 2, history: [[0, 0, 1, 0], [0, 1, 0, 0]], phi: ["341/1024", "0"], state: 0}
    value:
      - {lo: "0", hi: "0"}
      - {lo: "0.8520169718792832444154", hi: "0.8520169718792832444155"}
  - id: multinomialImed/statrl-adds-n-ln-b
    definition: multinomialImed
    args: {states: 2, actions: 2, history: [[0, 0, 1, 0], [0, 1, 0, 0]], phi: ["341/1024", "0"], state: 0, variant: statrl}
    value:
      - {lo: "0", hi: "0"}
      - {lo: "1.1380942756467338288197", hi: "1.1380942756467338288198"}
  - id: multinomialImed/phi-is-used-as-it-is
    definition: multinomialImed
    args: {states: 2, actions: 2, history: [[0, 0, 1, 0], [0, 1, 0, 0]], state: 0}
    value:
      - {lo: "0", hi: "0"}
      - {lo: "1.0397207708399179641258", hi: "1.0397207708399179641259"}
  - id: multinomialImed/negative-phi-lowers-the-bound
    definition: multinomialImed
    args: {states: 2, actions: 2, history: [[0, 0, 1, 0], [0, 1, 0, 0]], phi: [-3, -2], state: 0}
    value:
      - {lo: "0", hi: "0"}
      - {lo: "0.3253362106805479705960", hi: "0.3253362106805479705961"}
  - id: multinomialImed/order-of-rewards-breaks-no-tie
    definition: multinomialImed
    args: {states: 1, actions: 2, history: [[0, 0, 0.1, 0], [0, 0, 0.7, 0], [0, 1, 0.7, 0], [0, 1, 0.1, 0]], state: 0, maxReward: 2, variant: statrl}
    value:
      - {lo: "0.6931471805599453094172", hi: "0.6931471805599453094173"}
      - {lo: "0.6931471805599453094172", hi: "0.6931471805599453094173"}
  - id: multinomialImed/mu-at-the-bound-gives-infinity
    definition: multinomialImed
    args: {states: 1, actions: 2, history: [[0, 0, "1/2", 0], [0, 1, 0, 0]], state: 0, maxReward: "1/2"}
    value:
      - {lo: "0", hi: "0"}
      - "inf"
  - id: multinomialImed/optimum-at-the-end-point
    definition: multinomialImed
    args: {states: 1, actions: 2, history: [[0, 0, 1, 0], [0, 1, 0, 0]], state: 0}
    value:
      - {lo: "0", hi: "0"}
      - {lo: "1.0397207708399179641258", hi: "1.0397207708399179641259"}
  - id: multinomialImed/max-reward-below-one
    definition: multinomialImed
    args: {states: 1, actions: 2, history: [[0, 0, 0, 0], [0, 1, "1/4", 0]], state: 0, maxReward: "1/2"}
    value:
      - {lo: "0.1438410362258904637196", hi: "0.1438410362258904637197"}
      - {lo: "0", hi: "0"}
  - id: multinomialImed/statrl-ends-lambda-earlier
    definition: multinomialImed
    args: {states: 1, actions: 2, history: [[0, 0, 1, 0], [0, 1, 0, 0]], state: 0, variant: statrl}
    value:
      - {lo: "0", hi: "0"}
      - {lo: "1.0381569998826615635692", hi: "1.0381569998826615635693"}
  - id: multinomialImed/pole-at-the-end-point
    definition: multinomialImed
    args: {states: 1, actions: 2, history: [[0, 0, 1, 0], [0, 0, 1, 0], [0, 1, 1, 0], [0, 1, 0, 0]], state: 0}
    value:
      - {lo: "0.6931471805599453094172", hi: "0.6931471805599453094173"}
      - {lo: "1.5367794428528685700552", hi: "1.5367794428528685700553"}
  - id: multinomialImed/mu-is-over-all-actions
    definition: multinomialImed
    args: {states: 1, actions: 2, history: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 1, 1, 0]], state: 0}
    value:
      - {lo: "4.7376349866078225658357", hi: "4.7376349866078225658358"}
      - {lo: "0", hi: "0"}
  - id: multinomialImed/reward-and-successor-are-independent
    definition: multinomialImed
    args: {states: 2, actions: 2, history: [[0, 0, 1, 1], [0, 1, 1, 0], [0, 1, 0, 1]], phi: [0, 1], state: 0}
    value:
      - {lo: "0", hi: "0"}
      - {lo: "1.3161773843295747931606", hi: "1.3161773843295747931607"}
  - id: multinomialImed/negative-rewards
    definition: multinomialImed
    args: {states: 1, actions: 2, history: [[0, 0, -1, 0], [0, 1, -7, 0]], state: 0}
    value:
      - {lo: "0", hi: "0"}
      - {lo: "0.5108256237659906832055", hi: "0.5108256237659906832056"}
  - id: multinomialImed/gap-below-a-double
    definition: multinomialImed
    args: {states: 1, actions: 2, history: [[0, 0, "0.30000000000000000001", 0], [0, 1, 0.3, 0]], state: 0}
    value:
      - {lo: "0", hi: "0"}
      - {lo: "0.0000000000000000000000", hi: "0.0000000000000000000001"}
  - id: play/untried-actions-come-first
    definition: play
    args: {states: 1, actions: 3, history: [[0, 1, 1, 0]], state: 0}
    value: {actions: [0, 2], undecided: false}
  - id: play/kinf-explores
    definition: play
    args: {states: 2, actions: 2, history: [[0, 0, 1, 0], [0, 0, 1, 0], [0, 0, 1, 0], [0, 0, 1, 0], [0, 1, "1/2", 0]], state: 0}
    value: {actions: [1], undecided: false}
  - id: play/statrl-does-not-explore
    definition: play
    args: {states: 2, actions: 2, history: [[0, 0, 1, 0], [0, 0, 1, 0], [0, 0, 1, 0], [0, 0, 1, 0], [0, 1, "1/2", 0]], state: 0, variant: statrl}
    value: {actions: [0], undecided: false}
  - id: play/statrl-ends-lambda-at-zero
    definition: play
    args: {states: 1, actions: 2, history: [[0, 0, -256, 0], [0, 1, -512, 0]], state: 0, variant: statrl}
    value: {actions: [0, 1], undecided: false}
  - id: play/statrl-keeps-a-tie
    definition: play
    args: {states: 1, actions: 2, history: [[0, 0, 1, 0], [0, 1, 1, 0]], state: 0, maxReward: 2, variant: statrl}
    value: {actions: [0, 1], undecided: false}
  - id: play/order-of-rewards-breaks-no-tie
    definition: play
    args: {states: 1, actions: 2, history: [[0, 0, 0.1, 0], [0, 0, 0.7, 0], [0, 1, 0.7, 0], [0, 1, 0.1, 0]], state: 0, maxReward: 2}
    value: {actions: [0, 1], undecided: false}
  - id: play/fewer-pulls-win-among-leaders
    definition: play
    args: {states: 1, actions: 2, history: [[0, 0, 0.5, 0], [0, 0, 0.5, 0], [0, 1, 0.5, 0]], state: 0}
    value: {actions: [1], undecided: false}
  - id: play/infinite-index-loses
    definition: play
    args: {states: 1, actions: 2, history: [[0, 0, "1/2", 0], [0, 1, 0, 0]], state: 0, maxReward: "1/2"}
    value: {actions: [0], undecided: false}
  - id: play/divergence-of-exactly-ln-2-ties-with-the-leader
    definition: play
    args: {states: 1, actions: 2, history: [[0, 0, 1, 0], [0, 0, 0.75, 0], [0, 1, 0.5, 0]], state: 0}
    value: {actions: [0, 1], undecided: false}
  - id: play/just-past-that-tie
    definition: play
    args: {states: 1, actions: 2, history: [[0, 0, 1, 0], [0, 0, "0.750000000000000000000000000001", 0], [0, 1, 0.5, 0]], state: 0}
    value: {actions: [0], undecided: false}
  - id: play/equal-losers-tie
    definition: play
    args: {states: 1, actions: 3, history: [[0, 0, 0.6, 0], [0, 0, 0.6, 0], [0, 0, 0.6, 0], [0, 1, 0.5, 0], [0, 2, 0.5, 0]], state: 0}
    value: {actions: [1, 2], undecided: false}
