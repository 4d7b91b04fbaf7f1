"""The other side of the line protocol: your code, answering ``exactrl conform``."""

import contextlib
import json
import sys
from collections.abc import Callable, Mapping
from typing import Any

from ._numerals import arguments, plain


def adapter(definitions: Mapping[str, Callable[..., Any]]) -> None:
    """Answers the requests on stdin with these functions, until stdin ends.

    Each function is called with its definition's arguments as keywords: lists of Fractions, or of
    floats under ``conform --field double``. It declines a case by raising NotImplementedError.
    What it prints goes to stderr.
    """
    answers = sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin:
            if line.strip():
                request = json.loads(line)
                answer = _answer(definitions.get(request["definition"]), request["args"])
                print(json.dumps({"id": request["id"], **answer}), file=answers, flush=True)


def _answer(function: Callable[..., Any] | None, args: dict[str, Any]) -> dict[str, Any]:
    if function is None:
        return {"unsupported": True}
    try:
        return {"value": plain(function(**arguments(args)), widen=True)}
    except NotImplementedError:
        return {"unsupported": True}
    except Exception as error:
        return {"error": f"{type(error).__name__}: {error}"}
