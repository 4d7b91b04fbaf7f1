"""Replays the trace named on the command line with statrl, once for each line on stdin."""

import json
import sys

from statrl.settings.markovdecisionprocess.discrete_nostructure.agents.IMED_RL import IMEDRL

with open(sys.argv[1], encoding="utf-8") as trace:
    header, *steps = map(json.loads, trace)

for _ in sys.stdin:
    agent = IMEDRL(header["states"], header["actions"])
    agent.reset(steps[0]["state"])
    for step in steps:
        agent.play(step["state"])
        agent.update(step["state"], step["action"], step["reward"], step["next"])
    print(float(agent.phi.sum()), flush=True)
