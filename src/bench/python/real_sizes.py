"""Times `analyze --digits 12` beside numpy_peer.py as whole processes, and compares the results.

Run from the project's root. Arguments, if any, keep the lines whose name holds one of them.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

RUNS = 2
OPTIONS = {"indices": ["--only", "indices"], "discounted": ["--discount", "0.99"]}
SUCCESSORS = 8  # of each state and action in a sparse model


def transitions(random, shape, sparse):
    P = random.random(shape)
    if sparse:
        P *= random.random(shape).argsort(-1) < SUCCESSORS
    return P / P.sum(-1, keepdims=True)


def model(work, d, sparse):
    random = np.random.default_rng(d)
    if work in ("mdp", "discounted"):
        return {"P": transitions(random, (d, 4, d), sparse), "R": random.random((d, 4))}
    P0, P1 = transitions(random, (2, d, d), sparse)
    return {"P0": P0, "P1": P1, "R0": random.random(d), "R1": random.random(d), "alpha": 0.4}


def fastest(command):
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
        times.append(time.perf_counter() - start)
    return min(times), json.loads(output)


def compare(name, file, options):
    ours, proved = fastest(["./exactrl", "analyze", file, "--json", "--digits", "12", *options])
    peer = Path(__file__).with_name("numpy_peer.py")
    theirs, plain = fastest([sys.executable, peer, file, *options])
    for field, values in plain.items():
        np.testing.assert_allclose(proved[field], values, rtol=1e-8, atol=1e-8)
    print(f"{name:20} {ours:6.2f} s  numpy {theirs:5.2f} s  {ours / theirs:4.1f} times", flush=True)


with tempfile.TemporaryDirectory() as folder:
    for work in ("indices", "bandit", "mdp", "discounted"):
        for sparse in (False, True):
            for d in (100, 300, 1000):
                name = f"{work} {'sparse' if sparse else 'dense'} {d}"
                if any(word in name for word in sys.argv[1:] or [""]):
                    file = Path(folder, "model.npz")
                    np.savez(file, **model(work, d, sparse))
                    compare(name, file, OPTIONS.get(work, []))
