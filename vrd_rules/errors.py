"""The errors and notices that the package gives, and help with wording them."""

import logging
from collections.abc import Iterable

log = logging.getLogger("vrd_rules")  # for notices


class VrdError(Exception):
    """Base of every error whose message is meant for the user."""


class UsageError(VrdError, ValueError):
    """An argument makes no sense, or needs an extra that is not installed."""


class RuleError(VrdError, ValueError):
    """A rule file is wrong; the message lists every problem in it."""


class InputError(VrdError, ValueError):
    """An image, a record or a set of boxes cannot be used."""


class ModelError(VrdError):
    """A model cannot be found, loaded or run."""


class OutputError(VrdError):
    """A result cannot be written."""


def cause(error: BaseException) -> str:
    """Return another library's error as one line."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror[0].lower() + error.strerror[1:]
    return str(error).strip().partition("\n")[0] or type(error).__name__


def did_you_mean(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """Suggest the known names closest to a misspelt one; empty when none is close."""
    from difflib import get_close_matches

    close = get_close_matches(word[:100], sorted(set(known)), n=2, cutoff=cutoff)
    return "did you mean " + " or ".join(f'"{name}"' for name in close) + "?" if close else ""


def suggest(word: str, known: Iterable[str]) -> str:
    """Suggest a close name, or else list the valid ones."""
    names = sorted(set(known))
    listed = ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
    return did_you_mean(word, names) or (f"choose from: {listed}" if names else "none is defined")


def check_fraction(name: str, value: float | None) -> None:
    """Refuse a threshold outside 0..1."""
    if value is not None and not 0 <= value <= 1:
        raise UsageError(f"{name} must be between 0 and 1, got {value}")
