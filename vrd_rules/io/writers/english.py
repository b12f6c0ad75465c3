"""As much English grammar as a caption needs."""

import re
from collections.abc import Sequence

from vrd_rules.io.verbs import phrase_of

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_IRREGULAR = {"person": "people", "child": "children", "mouse": "mice", "goose": "geese", "foot": "feet", "ox": "oxen"}
_IRREGULAR |= {"tooth": "teeth", "cactus": "cacti"}
_PLURALS = (  # the first ending that fits
    (r"(sheep|deer|fish|craft|moose|bison)$", r"\1"),
    (r"(?<!hu)(?<!cai)man$", "men"),
    (r"(kni|wi)fe$", r"\1ves"),
    (r"(el|al|ol|ea|oa|ar)f$", r"\1ves"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(s|x|z|ch|sh|tomato|potato|mango)$", r"\1es"),
    (r"$", "s"),
)
_IN_PAIRS = re.compile(r"skis|scissors|\w*glasses|goggles|pants|jeans|shorts|trousers|shoes|boots|gloves|headphones")
_SINGULAR_IN_S = re.compile(r".*(ss|us|as|is)|lens|thermos|rhinoceros")
_UNCOUNTED = {"broccoli", "luggage", "food", "paper", "bread", "furniture", "equipment", "fruit", "clothing"}
_SCENERY = {"sky", "grass", "sand", "water", "snow", "ground", "floor"}
_VOWEL_SOUND = re.compile(r"(?!uni|use|ute|uku|eu|one\b)[aeiou]|hour|suv\b|rv\b|[fhlmnrsx]\b|8|1[18]\b", re.IGNORECASE)
_NOT_A_VERB = re.compile(r".*(ss|us|wards|ways|sides?|stairs|doors|ing)|as|its|his|this|hands|arms|eyes|legs")
_ALSO_ADJECTIVES = {"open", "clean", "dry", "light", "cut", "set", "hit", "direct"}


def noun_of(label: str) -> str:
    """Return a label as it is written in a sentence."""
    words = label.replace("_", " ").split()
    return " ".join("TV" if w.lower() == "tv" else w.lower() if w.istitle() and w[1:] else w for w in words) or "thing"


def is_plural(noun: str) -> bool:
    """Say whether one object with this name takes "are": skis, trees."""
    last = noun.lower().partition(" of ")[0].rpartition(" ")[2]
    is_irregular = last in ("skis", "men", "women", *_IRREGULAR.values())
    return is_irregular or (last.endswith("s") and not _SINGULAR_IN_S.fullmatch(last))


def plural(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    first, space, last = head.rpartition(" ")
    if is_plural(head) or last in _UNCOUNTED | _SCENERY:
        return noun
    changed = next(re.sub(ending, new, last, count=1) for ending, new in _PLURALS if re.search(ending, last))
    return first + space + _IRREGULAR.get(last, changed) + of + rest


def counted(noun: str, number: int, other: bool = False) -> str:
    """Return "an apple", "another apple", "two apples" or "two other pairs of skis"."""
    last = noun.rpartition(" ")[2]
    if noun in _SCENERY:
        return f"the {noun}"
    if last in _UNCOUNTED or (is_plural(noun) and (number == 1 or not _IN_PAIRS.fullmatch(last))):
        return "more " * other + noun
    if number == 1:
        return f"{'another' if other else 'an' if _VOWEL_SOUND.match(noun) else 'a'} {noun}"
    unit = "pairs of " * bool(" of " not in noun and _IN_PAIRS.fullmatch(last))
    return f"{number_word(number)} {'other ' * other}{unit}{plural(noun)}"


def number_word(number: int) -> str:
    return _NUMBERS[number - 1] if 0 < number <= len(_NUMBERS) else f"{number:,}"


def verb(phrase: str, is_many: bool, has_object: bool) -> str:
    """Return a predicate as it follows its subject: "is riding", "are on", "has", "hold"."""
    words = " ".join(phrase.replace("_", " ").split())
    words = words.lower() if words.istitle() or words.isupper() else words
    words = re.sub(r"^(is|are) ", "", re.sub(r"^(left|right) of$", r"to the \1 of", words))
    words = re.sub(r"^no (?!interaction)", "has no ", words)
    first, space, rest = words.partition(" ")
    if first in ("has", "have"):
        return ("have" if is_many else "has") + space + rest
    if first.endswith("s") and not _NOT_A_VERB.fullmatch(first):
        stem = re.sub(r"(?:(?<=ss)|(?<=[cs]h)|(?<=[xo]))es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", first))
        return stem + space + rest if is_many else words
    return ("are " if is_many else "is ") + (phrase_of(words) if has_object or first not in _ALSO_ADJECTIVES else words)


def listing(parts: Sequence[str]) -> str:
    """Return "a, b and c". A comma keeps apart what has an "and" of its own."""
    comma = "," * any(" and " in part for part in parts)
    return f"{', '.join(parts[:-1])}{comma} and {parts[-1]}" if parts[1:] else parts[0]
