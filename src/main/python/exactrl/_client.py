"""The commands, as requests to ``exactrl serve``."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ._errors import Error, InputError, OutOfTimeError, ServerError, UndecidedError
from ._numerals import number, plain
from ._server import Server

Document = Mapping[Any, Any]

_BANDIT_FIELDS = {"P0", "P1", "R0", "R1", "alpha", "priority", "mass", "classes"}
_MDP_FIELDS = {"P", "R", "rewards", "transitions", "start", "axes", "rewardAxes"}
_ERRORS: dict[int, type[Error]] = {2: InputError, 3: OutOfTimeError}


def _is_cube(array: Any) -> bool:
    """Whether an array, or a list of arrays, has three axes of one length above 1."""
    shape: tuple[int, ...] = getattr(array, "shape", ())
    if isinstance(array, list | tuple) and array:
        shape = (len(array), *getattr(array[0], "shape", ()))
    return len(shape) == 3 and len(set(shape)) == 1 and shape[0] > 1


class Result(dict[str, Any]):
    """What the command prints with ``--json``."""

    status: int = 0
    """Its exit status: 0, 1 for a finding, or 3 if ``timeout`` cut the work short."""


class Client:
    """A connection to exactrl, which threads may share.

    Keyword arguments are the command's options, with ``_`` for ``-``. With ``floats=True``, each
    exact number of the result is rounded to the nearest float.
    """

    def __init__(self, define: Iterable[str | os.PathLike[str]] = ()) -> None:
        """Every call knows the definitions in the files of `define`."""
        files = [define] if isinstance(define, str) else define
        self._server = Server([f"--define={os.path.abspath(file)}" for file in files])

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the process. A later call starts another."""
        self._server.close()

    def evaluate(self, definition: str, /, *, floats: bool = False, **arguments: Any) -> Any:
        """The exact value of a definition."""
        return self._ask({"definition": definition, "args": arguments}, floats)["value"]

    def analyze(self, model: Document | None = None, /, **keywords: Any) -> Result:
        """Analyses a bandit or an MDP, whose fields are in `model` or among the keywords."""
        return self._run_on_model("analyze", model, keywords)

    def learn(self, model: Document | None = None, /, **keywords: Any) -> Result:
        """Runs IMED-RL on an MDP for ``steps`` steps, and measures its exact regret."""
        return self._run_on_model("learn", model, keywords)

    def audit(
        self, subject: Document | Sequence[Document] | None = None, /, **keywords: Any
    ) -> Result:
        """Finds where doubles part from the exact result: in a bandit, vectors or a trace."""
        if subject is None or isinstance(subject, Mapping):
            return self._run_on_model("audit", subject, keywords)
        return self.run("audit", subject, **keywords)

    def bound(self, definition: str, fixed: Document | None = None, /, **options: Any) -> Result:
        """Proves the worst rounding error of a definition, over the arguments not `fixed`."""
        return self.run("bound", fixed, definition=definition, **options)

    def falsify(self, claims: Document | None = None, /, **options: Any) -> Result:
        """Refutes or proves the claims of a document, or searches one ``definition``."""
        return self.run("falsify", claims, **options)

    def check(self, document: Document, /, **options: Any) -> Result:
        """Re-verifies a certificate, a counterexample, vectors or claims."""
        return self.run("check", document, **options)

    def run(
        self, command: str, document: Any = None, /, *, floats: bool = False, **options: Any
    ) -> Result:
        """Runs any command that takes a FILE, on a document in its place."""
        named = {name.replace("_", "-"): value for name, value in options.items()}
        answer = self._ask({"command": command, "input": document, "options": named}, floats)
        result = Result(answer["value"])
        result.status = answer["status"]
        return result

    def _run_on_model(
        self, command: str, model: Document | None, keywords: dict[str, Any]
    ) -> Result:
        if not isinstance(model, Mapping | None):
            raise TypeError(f"a model is a dict of its fields, not {type(model).__name__}")
        if model is not None and 0 in model:
            model = {"P": model}  # Gymnasium's table, whose keys are states
        names = _BANDIT_FIELDS | _MDP_FIELDS | {"kind", "name"}
        fields = {**(model or {}), **{k: v for k, v in keywords.items() if k in names}}
        options = {k: v for k, v in keywords.items() if k not in names}
        if "axes" not in fields and _is_cube(fields.get("P")):
            raise InputError(
                "P: has as many actions as states, so its shape does not show which axis is which;"
                ' say so, as in axes=["state", "action", "next"]'
            )
        is_gymnasium = isinstance(fields.get("P"), Mapping)
        if is_gymnasium and options.get("episodes") == "restart" and fields.get("start") is None:
            raise InputError(
                "P: Gymnasium's table does not say where an episode starts;"
                " say so, as in start=env.initial_state_distrib"
            )
        kind = "bandit" if _MDP_FIELDS.isdisjoint(fields) else "mdp"
        return self.run(command, {"kind": kind, **fields} if fields else None, **options)

    def _ask(self, request: dict[str, Any], floats: bool) -> dict[str, Any]:
        def untagged(members: dict[str, Any]) -> Any:
            numeral = members.get("$number")
            return members if numeral is None else number(numeral, floats=floats)

        text = json.dumps({**plain(request), "tagNumbers": True}, separators=(",", ":"))
        line = self._server.ask(text.encode())
        try:
            answer: dict[str, Any] = json.loads(line, object_hook=untagged)
        except ValueError:
            self.close()
            raise ServerError(f"the launcher printed {line[:200]!r}, which is no answer") from None
        if "error" not in answer:
            return answer
        if answer.get("undecided"):
            raise UndecidedError(answer["error"])
        raise _ERRORS.get(answer.get("status", 2), ServerError)(answer["error"])
