kind: counterexample
version: 1
name: a mean of equal numbers is that number
definitions:
  - name: mean
    args: {x: vector}
    requires: [states > 0]
    value: fold(i, total = 0 -> total + x[i]) / states
claim:
  field: double
  forall: {v: vector, c: scalar}
  let: {rest: "-(v * matrix(x -> 2 * v)) / 0", top: "argmax(x -> v[x])", small: abs(c) < 1}
  assume: [states > 0, "v == vector(x -> c)", supNorm(rest) == 0]
  show: if small then mean(v) == v[top] or max(x -> v[x]) != c else stochastic(matrix(x -> v))
size: 3
witness: {v: [0.1, 0.1, 0.1], c: 0.1}
