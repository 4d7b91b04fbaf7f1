"""What can go wrong. A finding, such as a refuted claim, is a result and no error."""


class Error(Exception):
    """Any failure that exactrl reports."""


class InputError(Error, ValueError):
    """The input or an option was refused. The message names the place and the cause."""


class UndecidedError(Error):
    """An exact comparison of irrational numbers could not be decided."""


class OutOfTimeError(Error, TimeoutError):
    """The ``timeout`` passed before there was any result."""


class ServerError(Error):
    """The launcher could not be started, or it stopped or failed."""
