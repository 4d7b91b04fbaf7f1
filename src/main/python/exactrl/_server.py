"""The process of ``exactrl serve``."""

import atexit
import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import threading
from collections.abc import Sequence

from ._errors import ServerError

_LOG_BYTES = 4000


class Server:
    """Exchanges lines with one process, which starts when it is needed and again if it ends."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self._arguments = arguments
        self._start_afresh()
        # A forked child shares the pipes of its parent's process, so it needs its own.
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._start_afresh)
        atexit.register(self.close)

    def _start_afresh(self) -> None:
        self._lock = threading.Lock()
        self._process: _Process | None = None

    def ask(self, request: bytes) -> bytes:
        with self._lock:
            if self._process is None or self._process.has_ended():
                self.close()
                self._process = _Process([_launcher(), "serve", *self._arguments])
            try:
                return self._process.ask(request)
            except BaseException:
                # After Ctrl-C the work must stop, and its answer must not reach the next call.
                self.close()
                raise

    def close(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.end()


class _Process:
    def __init__(self, command: list[str]) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the process)
        try:
            # In a session of its own, it is spared a Ctrl-C that is meant for other work.
            self._child = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                start_new_session=True,
            )
        except OSError as error:
            self._log.close()
            raise ServerError(f"cannot start {command[0]}: {error.strerror}") from error

    def has_ended(self) -> bool:
        return self._child.poll() is not None

    def ask(self, request: bytes) -> bytes:
        requests, answers = self._child.stdin, self._child.stdout
        assert requests is not None and answers is not None
        with contextlib.suppress(BrokenPipeError):
            requests.write(request + b"\n")
            requests.flush()
        answer: bytes = answers.readline()
        if not answer.endswith(b"\n"):
            status = self._child.wait()
            self._log.seek(0)
            log = self._log.read()[-_LOG_BYTES:].decode(errors="replace")
            raise ServerError(f"exactrl stopped with status {status}\n{log}".strip())
        return answer

    def end(self) -> None:
        if not self.has_ended():
            if hasattr(os, "killpg"):
                # The launcher may still be building, in processes of its own.
                # Asked first, Java deletes the copy of Z3 that it has unpacked.
                os.killpg(self._child.pid, signal.SIGTERM)
                try:
                    self._child.wait(timeout=2)
                except subprocess.TimeoutExpired:
                    os.killpg(self._child.pid, signal.SIGKILL)
            else:
                self._child.kill()
        with contextlib.suppress(BrokenPipeError), self._log, self._child:
            self._child.wait()


def _launcher() -> str:
    launcher = os.environ.get("EXACTRL") or shutil.which("exactrl")
    if launcher is None:
        raise ServerError(
            "the exactrl launcher is not on the PATH; set EXACTRL to the file 'exactrl' in your"
            " checkout"
        )
    return launcher
