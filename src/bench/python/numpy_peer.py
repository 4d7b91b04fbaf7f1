"""What a user would run in place of `analyze`: numpy, with no proof. Prints JSON."""

import json
import sys

import numpy as np


def whittle(P0, P1, R0, R1):
    """Follows the price, with the rank-one updates kept as factors. Does not test indexability."""
    d = len(R0)
    A = np.eye(d) - P1
    A[:, -1] = 1
    change = P1 - P0
    change[:, -1] = 0
    X = np.linalg.solve(A.T, change.T).T
    reward, work = R1 - R0 + X @ R1, 1 + X @ np.ones(d)
    columns, rows = np.empty((d, d)), np.empty((d, d))
    active, index = np.ones(d, bool), np.empty(d)
    for k in range(d):
        due = np.where(active & (work > 0), reward / work, np.inf)
        s = due.argmin()
        index[s], active[s] = due[s], False
        column = X[:, s] - rows[:k, s] @ columns[:k]
        rows[k] = X[s] - columns[:k, s] @ rows[:k]
        columns[k] = column / (1 + column[s])
        reward, work = reward - reward[s] * columns[k], work - work[s] * columns[k]
    return {"whittle": index.tolist()}


def policy_iteration(P, R):
    """For a model whose policies have one closed class each."""
    states = np.arange(len(R))
    policy = R.argmax(1)
    while True:
        A = np.eye(len(R)) - P[states, policy]
        A[:, -1] = 1
        bias = np.linalg.solve(A, R[states, policy])
        gain, bias[-1] = bias[-1], 0
        better = (R + P @ bias).argmax(1)
        if (better == policy).all():
            bias -= bias.min()
            return {"gain": [gain] * len(R), "bias": bias.tolist(), "policy": policy.tolist()}
        policy = better


def discounted(P, R, discount):
    states = np.arange(len(R))
    policy = R.argmax(1)
    while True:
        value = np.linalg.solve(np.eye(len(R)) - discount * P[states, policy], R[states, policy])
        better = (R + discount * (P @ value)).argmax(1)
        if (better == policy).all():
            return {"value": value.tolist(), "policy": policy.tolist()}
        policy = better


model = np.load(sys.argv[1])
if "P0" in model:
    print(json.dumps(whittle(model["P0"], model["P1"], model["R0"], model["R1"])))
elif "--discount" in sys.argv:
    print(json.dumps(discounted(model["P"], model["R"], float(sys.argv[-1]))))
else:
    print(json.dumps(policy_iteration(model["P"], model["R"])))
