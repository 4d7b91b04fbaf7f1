"""Times audit and eval of long orbits beside a numpy loop that proves nothing, as whole processes.

python3 src/bench/python/orbit_peer.py [STATES ...]
"""

import json
import subprocess
import sys
import tempfile
import time

import numpy as np

STEPS = 10**6

# The states are in their order of priority.
LOOP = """
import json, sys
import numpy as np
model = json.load(open(sys.argv[1]))
P0, P1, m = (np.array(model[key]) for key in ("P0", "P1", "mass"))
alpha = model["alpha"]
for _ in range(int(sys.argv[2])):
    active = np.minimum(m, np.maximum(0, alpha - (m.cumsum() - m)))
    m = (m - active) @ P0 + active @ P1
print(m)
"""


def bandit(states):
    random = np.random.default_rng(states)
    p0, p1, mass = (
        random.dirichlet(np.ones(states), rows).tolist() for rows in (states, states, None)
    )
    priority = list(range(states, 0, -1))
    return {"kind": "bandit", "P0": p0, "P1": p1, "priority": priority, "alpha": 0.4, "mass": mass}


def seconds(*command):
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return round(time.perf_counter() - start, 2)


for states in map(int, sys.argv[1:] or (3, 10)):
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(bandit(states), file)
        file.flush()
        steps = ("--steps", str(STEPS))
        times = {
            "numpy": seconds(sys.executable, "-c", LOOP, file.name, str(STEPS)),
            "audit": seconds("./exactrl", "audit", file.name, *steps),
            "audit, a tenth": seconds("./exactrl", "audit", file.name, "--steps", str(STEPS // 10)),
            "eval": seconds(
                "./exactrl", "eval", "meanFieldMap", file.name, *steps, "--digits", "12"
            ),
            "forever": seconds("./exactrl", "audit", file.name, "--forever"),
        }
        print(states, "states:", times)
