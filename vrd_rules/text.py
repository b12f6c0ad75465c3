"""How names are compared, and how users' text is shown."""

import unicodedata
from functools import lru_cache


@lru_cache(maxsize=4096)
def normalise(name: str) -> str:
    """Return the form in which labels and predicates are compared: no case, and `_` as a space."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())


def printable(text: str) -> str:
    """Replace what would steer a terminal or break a line, and bytes of a file name that are not text."""
    if text.isprintable():
        return text
    unsafe = ("Cc", "Cs", "Zl", "Zp")
    return "".join("\ufffd" if unicodedata.category(letter) in unsafe else letter for letter in text)


def count(number: int, noun: str) -> str:
    """Return "1 object" or "2 objects"."""
    return f"{number:,} {noun}" + ("" if number == 1 else "s")
