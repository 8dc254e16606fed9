"""Turns what a caller gives into what the engine takes, or says what is wrong with it."""

import operator
from typing import SupportsIndex

SEEDS = 2**64
_MOST_INT = 2**31 - 1


def whole(name: str, value: SupportsIndex, low: int, high: int = _MOST_INT) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    number = operator.index(value)
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def seed_of(value: SupportsIndex) -> int:
    return whole("seed", value, 0, SEEDS - 1)


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {value!r}")
    return value


def optional_text(name: str, value: object) -> str | None:
    return None if value is None else text(name, value)


def encoded(name: str, value: str) -> bytes:
    """As a command line would hold it, so a file's name need not be UTF-8."""
    if "\0" in value:
        raise ValueError(f"{name} holds a NUL character")
    return value.encode(errors="surrogateescape")
