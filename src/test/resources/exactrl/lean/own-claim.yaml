kind: counterexample
version: 1
name: a backup never lowers a value
definitions:
  - name: backup
    args: {P: matrix, R: vector, discount: scalar, v: vector}
    requires: [stochastic(P), 0 <= discount < 1]
    value: R + discount * vector(x -> sum(y -> P[x][y] * v[y]))
claim:
  forall: {P: matrix, R: vector, v: vector, N: arms, m: configuration, A: actions, a: action}
  let: {next: "backup(P, R, 1/2, v)"}
  assume: ["v[0] > 0", "m[0] > a"]
  show: forall(v -> next[v] >= 1) or (if IsStableOnTangent(P) then 1 else 0) > 0 or not IsStableOnTangent(P / 2)
size: 2
witness: {P: [[0, 1], [1, 0]], R: [0, 0], v: [1, 1], N: 2, m: [0.5, 0.5], A: 1, a: 0}
