"""Exact analysis of restless bandits and MDPs, through the ``exactrl`` command.

    >>> import exactrl
    >>> exactrl.evaluate("l1Norm", vector=[0.1, -0.2])
    Fraction(3, 10)

The functions share one `Client`, which starts the launcher that the environment variable
``EXACTRL`` names, or else the one on the PATH, when it is first needed.
"""

from ._adapter import adapter
from ._client import Client, Result
from ._errors import Error, InputError, OutOfTimeError, ServerError, UndecidedError

__all__ = [
    "Client",
    "Error",
    "InputError",
    "OutOfTimeError",
    "Result",
    "ServerError",
    "UndecidedError",
    "adapter",
    "analyze",
    "audit",
    "bound",
    "check",
    "close",
    "evaluate",
    "falsify",
    "learn",
    "run",
]

_shared = Client()

analyze = _shared.analyze
audit = _shared.audit
bound = _shared.bound
check = _shared.check
close = _shared.close
evaluate = _shared.evaluate
falsify = _shared.falsify
learn = _shared.learn
run = _shared.run
