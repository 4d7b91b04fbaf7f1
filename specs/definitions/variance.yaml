kind: definitions
name: The variance of numbers near 1000, three ways
definitions:
  - name: variance
    about: The mean first, and then the squared distances from it.
    args: {x: vector}
    requires: [states > 0, "forall(i -> 1000 <= x[i] <= 1001)"]
    let: {mean: "sum(i -> x[i]) / states"}
    value: sum(i -> (x[i] - mean) * (x[i] - mean)) / states

  - name: naiveVariance
    about: The mean square less the squared mean. In doubles the two cancel.
    args: {x: vector}
    requires: [states > 0, "forall(i -> 1000 <= x[i] <= 1001)"]
    let: {mean: "sum(i -> x[i]) / states"}
    value: sum(i -> x[i] * x[i]) / states - mean * mean

  - name: welfordVariance
    about: Welford's method, which sees each number once.
    args: {x: vector}
    requires: [states > 0, "forall(i -> 1000 <= x[i] <= 1001)"]
    value: |
      fold(i, mean = 0, squares = 0 ->
        step = x[i] - mean,
        mean = mean + step / (i + 1),
        squares = squares + step * (x[i] - mean)).squares / states
