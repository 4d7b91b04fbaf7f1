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
  assume: [states > 0, "v == vector(x -> c)"]
  show: mean(v) == c or max(x -> v[x]) != c
size: 3
witness: {v: [0.1, 0.1, 0.1], c: 0.1}
