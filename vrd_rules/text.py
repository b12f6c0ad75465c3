"""Users' text: how it is read from a file, compared and shown."""

import json
import os
import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from vrd_rules.errors import InputError, cause

StrPath = str | os.PathLike[str]


def read_text(path: Path, max_bytes: int) -> str:
    """Read a text file, gzipped or not, as editors and shells save it."""
    import gzip
    import zlib

    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            data = file.read(max_bytes + 1)
        if len(data) > max_bytes:
            raise InputError(f"{path}: larger than the limit of {max_bytes >> 20} MiB")
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from error
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: {cause(error)}") from error


@lru_cache(maxsize=4096)
def normalise(name: str) -> str:
    """Return the form in which labels and predicates are compared: no case or full stop, and `_` as a space."""
    words = " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())
    return words.rstrip(". ") or words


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
