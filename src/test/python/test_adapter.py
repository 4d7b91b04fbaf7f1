"""`adapter`, alone and under the real ``conform``."""

import io
import json
import os
import subprocess
import sys

import pytest

import exactrl


@pytest.mark.parametrize(
    ("field", "norm", "status"),
    [
        ("exact", "sum(map(abs, vector))", 0),
        ("double", "numpy.abs(vector).sum()", 0),
        ("exact", "sum(vector)", 1),
    ],
)
def test_conform_judges_the_function(field, norm, status):
    program = f"import exactrl, numpy; exactrl.adapter(dict(l1Norm=lambda vector: {norm}))"
    conform = [os.environ["EXACTRL"], "conform", "--field", field, "--cases", "20"]
    done = subprocess.run([*conform, "--", sys.executable, "-c", program], capture_output=True)
    assert done.returncode == status, done.stdout + done.stderr


def test_every_kind_of_answer(monkeypatch, capsys):
    def halve(x, variant):
        print("a log line")
        if variant != "kinf":
            raise NotImplementedError
        return 1 / (2 / x)

    cases = [("halve", "1/3", "kinf"), ("halve", "0", "kinf"), ("halve", "1", "statrl")]
    lines = [
        json.dumps({"id": i, "definition": name, "args": {"x": x, "variant": variant}})
        for i, (name, x, variant) in enumerate([*cases, ("other", "1", "kinf")])
    ]
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
    exactrl.adapter({"halve": halve})
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert answers[0] == {"id": 0, "value": "1/6"}
    assert answers[1]["error"].startswith("ZeroDivisionError")
    assert answers[2:] == [{"id": 2, "unsupported": True}, {"id": 3, "unsupported": True}]
