kind: definitions
name: Softmax and divergences
definitions:
  - name: logSumExp
    about: ln of the sum of exp(x), shifted by the largest entry so that nothing overflows.
    args: {x: vector}
    requires: [states > 0, "forall(i -> -1000 <= x[i] <= 1000)"]
    let: {top: "max(i -> x[i])"}
    value: top + ln(sum(i -> exp(x[i] - top)))

  - name: softmax
    args: {x: vector}
    requires: [states > 0, "forall(i -> -1000 <= x[i] <= 1000)"]
    let:
      top: max(i -> x[i])
      weights: vector(i -> exp(x[i] - top))
    value: weights / sum(i -> weights[i])

  - name: bernoulliKl
    about: The Kullback-Leibler divergence of Bernoulli(p) from Bernoulli(q), with 0 ln 0 = 0.
    args: {p: scalar, q: scalar}
    requires: [0 <= p <= 1, 0.001 <= q <= 0.999]
    value: |
      (if p == 0 then 0 else p * ln(p / q))
        + (if p == 1 then 0 else (1 - p) * ln((1 - p) / (1 - q)))
