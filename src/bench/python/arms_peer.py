"""Simulates N arms under an index policy with numpy, in the ways that a careful user would.

Prints the microseconds for each step of each way, for SimulationBench's sizes. Its bandits are
drawn as that one's are, with dense rows and alpha = 0.4; the states are in the order of priority.
"""

import time

import numpy as np

ALPHA = 0.4
RUNS = 32
SECONDS = 0.25

random = np.random.default_rng(1)


def occupancy(counts, budget):
    """The passive arms in each state, and then the active ones."""
    active = np.clip(budget - (np.cumsum(counts, axis=-1) - counts), 0, counts)
    return np.concatenate([counts - active, active], axis=-1)


def by_counts(rows, arms, runs):
    """One multinomial call for all states, and for several runs at once."""
    states = rows.shape[1]
    counts = random.multinomial(arms, np.full(states, 1 / states), size=runs)
    while True:
        pairs = occupancy(counts, int(ALPHA * arms))
        yield pairs
        counts = random.multinomial(pairs, rows).sum(axis=1)


def by_arms(rows, arms, runs):
    """One uniform number for each arm, looked up in all the rows' running sums at once."""
    states = rows.shape[1]
    ends = (np.cumsum(rows, axis=1) + np.arange(2 * states)[:, None]).ravel()
    counts = random.multinomial(arms, np.full(states, 1 / states), size=runs)
    pair = np.tile(np.arange(2 * states), runs)
    run = np.repeat(np.arange(runs) * states, arms)
    while True:
        pairs = occupancy(counts, int(ALPHA * arms))
        yield pairs
        tickets = np.repeat(pair, pairs.ravel()) + random.random(runs * arms)
        moved = run + np.searchsorted(ends, tickets) % states
        counts = np.bincount(moved, minlength=runs * states).reshape(runs, states)


def microseconds(way, states, arms, runs):
    rows = random.dirichlet(np.ones(states), size=2 * states)
    rewards = random.random(2 * states)
    total, steps, start = 0, 0, time.perf_counter()
    for pairs in way(rows, arms, runs):
        total += pairs @ rewards
        steps += runs
        if (spent := time.perf_counter() - start) > SECONDS:
            return 1e6 * spent / steps


for states in (3, 10, 100):
    for arms in (100, 1_000, 10_000):
        times = (
            f"{way.__name__} x{runs} {microseconds(way, states, arms, runs):.3g}"
            for way in (by_counts, by_arms)
            for runs in (1, RUNS)
        )
        print(f"{states} states, {arms} arms:", "; ".join(times))
