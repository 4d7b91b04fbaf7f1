kind: vectors
name: Every form of the expression language
source: Each value is worked out from its formula.
definitions:
  - name: welford
    args: {x: vector}
    requires: [states > 0]
    value: |
      fold(i, mean = 0, squares = 0 ->
        step = x[i] - mean,
        mean = mean + step / (i + 1),
        squares = squares + step * (x[i] - mean)).squares / states
  - name: walk
    args: {v: vector, P: matrix, t: count}
    requires: [stochastic(P)]
    value: fold(k in t - 1, w = v -> w * P)
  - name: twoWalks
    args: {v: vector, P: matrix}
    value: fold(k in 2, w = v -> walk(w, P, 2))
  - name: nested
    args: {a: scalar}
    value: fold(i in 3, outer = a -> fold(j in i, inner = outer -> inner * 2 + j))
  - name: algebra
    args: {P: matrix, c: scalar}
    value: -(P * P) + c * P - matrix(x -> P[x] / 2) + P / 0
  - name: best
    args: {v: vector}
    value: argmax(x -> v[x])
  - name: extremes
    args: {v: vector}
    let: {low: "argmin(x -> v[x])"}
    value: 100 * low + 10 * max(x -> v[x]) + min(x -> abs(v[x])) * product(k in 3 -> k + 1) + v[best(v)]
  - name: hasDescent
    args: {v: vector}
    value: fold(x, found = false, last = v[0] -> found = found or v[x] < last, last = v[x]).found
  - name: choose
    args: {flag: boolean, v: vector, x: state}
    let: {sorted: not hasDescent(v), both: "fold(y, s = 0, p = 1 -> s = s + v[y], p = p * v[y])"}
    value: if (flag iff sorted) and x != 7 then both.s * v else with(v = -v -> sum(y -> both.p * v))
  - name: guarded
    args: {v: vector}
    value: exists(k in 5 -> v[k] > 0) and (states > 9 implies v[9] == 0)
  - name: arms
    args: {N: arms, s: jointState, v: vector, alpha: scalar}
    value: |
      sum(i in arms -> v[s[i]]) + count(s, 1) + supNorm(configuration(s))
      + sum(k in budget(alpha, N) -> 10) + sum(t in jointStates -> if t == s then 100 else 0)
  - name: words
    args: {fun: scalar, let: scalar, K: scalar, n: scalar, größe: scalar, sumOver: vector, _: scalar}
    value: fun + let + K + n + größe + _ + sum(n -> sumOver[n])
  - name: sized
    args: {states: count, A: actions, a: action}
    value: sum(x -> sum(b in actions -> if b >= a then x else 0))
cases:
  - {id: welford, definition: welford, args: {x: [1, 2, 6]}, value: "14/3"}
  - {id: walk, definition: walk, args: {v: [1, 0], P: [[0.5, 0.5], [0, 1]], t: 4}, value: ["1/8", "7/8"]}
  - {id: two walks, definition: twoWalks, args: {v: [1, 0], P: [[0.5, 0.5], [0, 1]]}, value: ["1/4", "3/4"]}
  - {id: nested, definition: nested, args: {a: 1}, value: "9"}
  - {id: algebra, definition: algebra, args: {P: [[1, 2], [0, 1]], c: 3}, value: [["3/2", "1"], ["0", "3/2"]]}
  - {id: first of the best, definition: best, args: {v: [1, 3, 3]}, value: 1}
  - {id: extremes, definition: extremes, args: {v: [3, -2, -2]}, value: "145"}
  - {id: descent, definition: hasDescent, args: {v: [1, 3, 2]}, value: true}
  - {id: no descent, definition: hasDescent, args: {v: [1, 3, 3]}, value: false}
  - {id: choose, definition: choose, args: {flag: true, v: [2, 3], x: 1}, value: ["10", "15"]}
  - {id: choose, definition: choose, args: {flag: false, v: [2, 3], x: 1}, value: ["-24", "-36"]}
  - {id: guarded, definition: guarded, args: {v: [0, 1]}, value: true}
  - {id: arms, definition: arms, args: {N: 3, s: [1, 0, 1], v: [1, 2], alpha: 0.7}, value: "383/3"}
  - id: "-/ \n#eval 1 /- «»"
    definition: words
    args: {fun: 1, let: 2, K: 3, n: 4, größe: 5, sumOver: [6, 7], _: 8}
    value: "36"
  - {id: sized, definition: sized, args: {states: 3, A: 3, a: 1}, value: "6"}
