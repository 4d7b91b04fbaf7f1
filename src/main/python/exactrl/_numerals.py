"""Python's values as the line protocol has them, and back.

Long integers pass through Decimal, because int and str refuse more than 4,300 digits, and that
limit belongs to the whole interpreter.
"""

import math
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from numbers import Rational
from typing import Any

_NUMERAL = re.compile(r"-?[0-9]+(/[0-9]+)?|-?inf|nan")


def plain(value: Any, *, widen: bool = False) -> Any:
    """The value in the types that json.dumps writes, with no number changed.

    A float32 or float16 means the decimal that numpy prints, or with `widen` the equal double.
    """
    labels = getattr(value, "index", None) if hasattr(value, "to_numpy") else None
    if labels is not None and list(labels) != list(range(len(labels))):
        raise TypeError(
            "labels are not matched here; put the states in one order, and pass .to_numpy()"
        )
    if hasattr(value, "toarray"):
        value = value.toarray()
    if hasattr(value, "tolist"):
        value = _from_numpy(value, widen)
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else repr(value)
    if isinstance(value, int) and value.bit_length() < 64:
        return value
    if isinstance(value, Rational):
        return f"{Decimal(int(value.numerator))}/{Decimal(int(value.denominator))}".removesuffix(
            "/1"
        )
    if isinstance(value, Decimal):
        return str(value)
    if isinstance(value, Mapping):
        return {str(key): plain(item, widen=widen) for key, item in value.items()}
    if isinstance(value, list) and set(map(type, value)) == {float} and math.isfinite(sum(value)):
        return value  # the rows of a large array, with no call for each entry
    if isinstance(value, Sequence) and not isinstance(value, (bytes, bytearray)):
        return [plain(item, widen=widen) for item in value]
    raise TypeError(
        f"exactrl takes numbers, strings, lists, dicts and arrays, not {type(value).__name__}"
    )


def _from_numpy(array: Any, widen: bool) -> Any:
    dtype = getattr(array, "dtype", None)
    size = getattr(dtype, "itemsize", 8) if getattr(dtype, "kind", "") == "f" else 8
    as_printed = size > 8 or (size < 8 and not widen)
    return (array.__array__().astype(str) if as_printed else array).tolist()


def number(numeral: str, *, floats: bool = False) -> Fraction | float:
    """A fraction or a decimal exactly, or its nearest float. What is not finite is a float."""
    if numeral in ("inf", "-inf", "nan"):
        return float(numeral)
    numerator, _, denominator = numeral.partition("/")
    if not denominator:
        return float(numeral) if floats else Fraction(Decimal(numeral))
    exact = Fraction(int(Decimal(numerator)), int(Decimal(denominator)))
    try:
        return float(exact) if floats else exact
    except OverflowError:
        return math.inf if exact > 0 else -math.inf


def arguments(value: Any) -> Any:
    """A definition's arguments with their numerals as numbers. Words stay strings."""
    if isinstance(value, dict):
        return {key: arguments(item) for key, item in value.items()}
    if isinstance(value, list):
        return [arguments(item) for item in value]
    return number(value) if isinstance(value, str) and _NUMERAL.fullmatch(value) else value
