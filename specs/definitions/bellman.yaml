kind: definitions
name: Discounted value iteration for an arm with two actions
definitions:
  - name: actionValue
    about: The reward of one action in state x, plus the discounted value of what follows.
    args: {P: matrix, R: vector, discount: scalar, v: vector, x: state}
    value: R[x] + discount * sum(y -> P[x][y] * v[y])

  - name: bellmanBackup
    args: &arm {P0: matrix, P1: matrix, R0: vector, R1: vector, discount: scalar, v: vector}
    requires: &proper [stochastic(P0), stochastic(P1), 0 <= discount < 1]
    value: vector(x -> max(actionValue(P0, R0, discount, v, x), actionValue(P1, R1, discount, v, x)))

  - name: greedyAction
    about: The action that attains the backup in state x. A tie goes to action 0.
    args: {P0: matrix, P1: matrix, R0: vector, R1: vector, discount: scalar, v: vector, x: state}
    requires: *proper
    value: |
      argmax(a in 2 ->
        if a == 0 then actionValue(P0, R0, discount, v, x) else actionValue(P1, R1, discount, v, x))

  - name: tenBackups
    args: *arm
    requires: *proper
    value: fold(k in 10, w = v -> bellmanBackup(P0, P1, R0, R1, discount, w))
