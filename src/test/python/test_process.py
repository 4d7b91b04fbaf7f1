"""The life of the launcher's process, with a stand-in whose every answer is its process id."""

import multiprocessing
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import exactrl

STAND_IN = f"""#!{sys.executable}
import json, os, signal, sys
for line in sys.stdin:
    asked = json.loads(line)["definition"]
    if asked == "die":
        sys.exit("out of luck")
    if asked == "interrupt":
        os.kill(os.getppid(), signal.SIGINT)
        signal.pause()
    print(json.dumps(dict(value=os.getpid())), flush=True)
"""


@pytest.fixture(autouse=True)
def stand_in(tmp_path, monkeypatch):
    launcher = tmp_path / "exactrl"
    launcher.write_text(STAND_IN)
    launcher.chmod(0o755)
    monkeypatch.setenv("EXACTRL", str(launcher))
    exactrl.close()
    yield
    exactrl.close()


def server(_=None):
    return exactrl.evaluate("pid")


def test_threads_share_one_process():
    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(server, range(40)))) == 1


def test_ctrl_c_at_the_terminal_does_not_reach_it():
    assert os.getpgid(server()) != os.getpgid(0)


def test_ctrl_c_during_a_call_ends_the_work():
    first = server()
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        exactrl.evaluate("interrupt")
    signal.signal(signal.SIGINT, handler)
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)
    assert server() != first


def test_a_process_that_dies_in_a_call_says_why():
    first = server()
    with pytest.raises(exactrl.ServerError, match="out of luck"):
        exactrl.evaluate("die")
    assert server() != first


def test_a_process_that_died_between_calls_is_replaced():
    first = server()
    os.kill(first, signal.SIGKILL)
    os.waitid(os.P_PID, first, os.WEXITED | os.WNOWAIT)
    assert server() != first


def test_a_forked_worker_has_its_own():
    first = server()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply(server) != first
    assert server() == first


def test_the_path_is_searched_without_the_variable(tmp_path, monkeypatch):
    monkeypatch.delenv("EXACTRL")
    monkeypatch.setenv("PATH", str(tmp_path / "elsewhere"))
    with pytest.raises(exactrl.ServerError, match="set EXACTRL"):
        server()
    monkeypatch.setenv("PATH", str(tmp_path))
    assert server() > 0
