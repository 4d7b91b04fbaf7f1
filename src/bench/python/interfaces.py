"""Times each feature through Java, the command line, `serve` and Python, at two sizes.

Run from the root of the checkout, with the package installed and EXACTRL set. Arguments, if any,
keep the features whose name holds one of them. SEED chooses other inputs.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import exactrl

LAUNCHER = os.environ["EXACTRL"]
DEFINITIONS = ["specs/definitions/variance.yaml", "specs/definitions/information.yaml"]
DEFINE = [f"--define={file}" for file in DEFINITIONS]
SECONDS = 0.7  # for which each call is repeated


def rows(random, *shape):
    return random.dirichlet(np.ones(shape[-1]), shape[:-1])


def arm(random, d):
    p, r = rows(random, 2, d, d).tolist(), random.random((2, d)).tolist()
    return {"P0": p[0], "P1": p[1], "R0": r[0], "R1": r[1]}


def bandit(random, d):
    return {"kind": "bandit", "alpha": 0.37, **arm(random, d)}


def ranked(random, d):
    """A priority, and rows in thousandths, which sum to exactly 1."""
    p = (random.multinomial(1000, rows(random, 2, d, d)) / 1000).tolist()
    order = random.permutation(d).tolist()
    return {"kind": "bandit", "alpha": 0.37, "P0": p[0], "P1": p[1], "priority": order}


def orbit(random, d):
    start = (random.multinomial(1000, rows(random, d)) / 1000).tolist()
    return {**ranked(random, d), "mass": start}


def queue(random, d):
    """A job arrives or leaves, and service makes leaving likelier. Longer queues go first."""

    def walk(up, down):
        p = up * np.eye(d, k=1, dtype=int) + down * np.eye(d, k=-1, dtype=int)
        return ((p + np.diag(100 - p.sum(1))) / 100).tolist()

    up = int(random.integers(15, 25))
    model = {"kind": "bandit", "alpha": 0.37, "P0": walk(up, 5), "P1": walk(up, 65)}
    return {**model, "priority": list(range(d))}


def classes(random, d):
    two = [{**arm(random, d), "share": share} for share in (0.25, 0.75)]
    return {"kind": "bandit", "alpha": 0.37, "classes": two}


def episodic(random, d):
    """Each action has three outcomes, and the episode ends at state 0."""
    transitions = [
        [state, action, int(to), chance, int(random.integers(100)) / 100, bool(to == 0)]
        for state in range(d)
        for action in range(4)
        for to, chance in zip(random.choice(d, 3, replace=False), (0.5, 0.3, 0.2), strict=True)
    ]
    return {"kind": "mdp", "transitions": transitions, "start": [1 / d] * d}


def certificate(random, d):
    with tempfile.TemporaryDirectory() as folder:
        model, proof = Path(folder, "model.json"), Path(folder, "proof.json")
        model.write_text(json.dumps(queue(random, d)))
        subprocess.run([LAUNCHER, "analyze", model, "--certificate", proof], capture_output=True)
        return json.loads(proof.read_text())


def near_1000(random, n):
    return {"x": (1000 + random.random(n)).tolist()}


def around_0(random, n):
    return {"x": random.normal(0, 5, n).tolist()}


def features():
    """Each one's name, command, sizes, input and options. A size with no input is --states."""
    digits = {"digits": 12}
    yield "text definition", "eval", (100, 1000), near_1000, {"definition": "welfordVariance"}
    yield "exp and ln", "eval", (100, 1000), around_0, {"definition": "softmax"}
    yield "worst input", "falsify", (None,), None, {"definition": "naiveVariance"}
    yield "bound", "bound", (4, 40), None, {"definition": "variance"}
    yield "bound of a map", "bound", (4, 12), ranked, {"definition": "meanFieldMap"}
    yield "long orbit", "audit", (4, 40), orbit, {"steps": 10_000}
    yield "forever", "audit", (4, 40), orbit, {"steps": 100, "forever": True}
    yield "indices", "analyze", (40, 400), bandit, {**digits, "only": "indices"}
    yield "dense bandit", "analyze", (8, 80), bandit, digits
    yield "trapping", "analyze", (12, 120), queue, digits
    yield "its check", "check", (12, 120), certificate, {}
    yield "classes", "analyze", (4, 40), classes, digits
    yield "simulation", "analyze", (4, 40), bandit, {**digits, "arms": 1000, "simulate": True}
    yield "episodes", "analyze", (50, 500), episodic, {**digits, "discount": 0.95}
    yield "learning them", "learn", (10, 100), episodic, {"steps": 10_000, "episodes": "restart"}


def best(run):
    """The least of the times that `run` returns, in at least two runs."""
    end = time.perf_counter() + SECONDS
    times = [run(), run()]
    while time.perf_counter() < end:
        times.append(run())
    return min(times)


def timed(function, *arguments, **keywords):
    start = time.perf_counter()
    function(*arguments, **keywords)
    return time.perf_counter() - start


def start(*command):
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask(process, line):
    print(line, file=process.stdin, flush=True)
    return process.stdout.readline()


def command_line(command, document, options):
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(document, file)
        file.flush()
        words = [LAUNCHER, command, "--json", *(DEFINE if "definition" in options else [])]
        for name, value in options.items():
            is_operand = name == "definition" and command != "falsify"
            words += [value if is_operand else f"--{name}" + f"={value}" * (value is not True)]
        return timed(subprocess.run, words + [file.name] * bool(document), capture_output=True)


def times(command, document, options):
    # A refusal raises here, so none is timed.
    python = best(lambda: timed(client.run, command, document, **options))
    line = json.dumps({"id": 1, "command": command, "input": document, "options": options})
    return (
        best(lambda: float(ask(java, line))),
        command_line(command, document, options),
        best(lambda: timed(ask, serve, line)),
        python,
    )


client = exactrl.Client(DEFINITIONS)
client.evaluate("l1Norm", vector=[1])
serve = start(LAUNCHER, "serve", *DEFINE)
source = "src/bench/java/exactrl/bench/FeatureCalls.java"
java = start("java", "-XX:+UseSerialGC", "-cp", "target/launcher/exactrl.jar", source, *DEFINITIONS)
print(f"{'milliseconds':22}{'Java':>9}{'command':>9}{'serve':>9}{'Python':>9}")
for name, command, sizes, make, options in features():
    for size in sizes * any(word in name for word in sys.argv[1:] or [""]):
        document = make and make(np.random.default_rng(int(os.environ.get("SEED", "1"))), size)
        sized = {**options, "states": size} if size and not make else options
        cells = "".join(f"{1000 * each:9.1f}" for each in times(command, document, sized))
        print(f"{name:16}{size or '':>6}{cells}", flush=True)
