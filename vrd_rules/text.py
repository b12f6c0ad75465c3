"""How names are compared, and how users' text is shown."""

import re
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


def without_secrets(text: str) -> str:
    """Cut each URL down to its host. Cameras take passwords and keys before the @, in the path and in the query."""

    def host_only(url: re.Match[str]) -> str:
        after = url["rest"].rpartition("@")[2]
        # After a / or ?, an @ may be inside a password or inside a key; then nothing around it is safe to show.
        is_unclear = "@" in url["rest"] and re.search(r"[/?#]", url["rest"].rpartition("@")[0])
        return url["scheme"] + ("..." if is_unclear else re.split(r"[/?#]", after)[0])

    return re.sub(r"(?P<scheme>\b[a-zA-Z][\w+.-]{0,20}://)(?P<rest>(?:.*@)?\S*)", host_only, text)


def count(number: int, noun: str) -> str:
    """Return "1 object" or "2 objects"."""
    return f"{number:,} {noun}" + ("" if number == 1 else "s")
