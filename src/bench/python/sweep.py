"""Times 100 small analyses from Python, the launcher's start included, beside 10 single commands.

Run from the root of the checkout, with the package installed and EXACTRL set.
"""

import json
import os
import subprocess
import tempfile
import time

import numpy as np

import exactrl

STATES = 3


def bandit(random):
    p0, p1 = random.multinomial(100, np.ones(STATES) / STATES, (2, STATES)) / 100
    r0, r1 = random.integers(100, size=(2, STATES)) / 100
    arrays = {"P0": p0, "P1": p1, "R0": r0, "R1": r1}
    return {"kind": "bandit", "alpha": 0.4} | {key: a.tolist() for key, a in arrays.items()}


def command(model):
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(model, file)
        file.flush()
        words = [os.environ["EXACTRL"], "analyze", file.name, "--json"]
        subprocess.run(words, check=True, capture_output=True)


def seconds(analyze, models):
    start = time.perf_counter()
    for model in models:
        analyze(model)
    return time.perf_counter() - start


models = [bandit(np.random.default_rng(seed)) for seed in range(100)]
command(models[0])
print(f"10 commands:  {seconds(command, models[:10]):.2f} s")
print(f"100 calls:    {seconds(exactrl.analyze, models):.2f} s")
print(f"the next 100: {seconds(exactrl.analyze, models):.2f} s")
