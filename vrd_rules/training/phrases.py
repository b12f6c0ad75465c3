"""How the data sets' verbs read in a sentence: "sit on" as "sitting on"."""

import re

from vrd_rules.text import normalise
from vrd_rules.training.hico_classes import VERBS

_SPECIAL = {
    "no interaction": "not interacting with",
    "cut instr": "cutting with",
    "drink instr": "drinking from",
    "eat instr": "eating with",
    "hit instr": "hitting with",
    "jump instr": "jumping with",
    "lay instr": "lying on",
    "look": "looking at",
    "look obj": "looking at",
    "sit instr": "sitting on",
    "talk on phone instr": "talking on",
    "work on computer instr": "working on",
    **{f"{verb} instr": "riding" for verb in ("ride", "skateboard", "ski", "snowboard", "surf")},
}
_VERBS = {verb.split()[0] for verb in VERBS} | {"attach", "contain", "cover", "follow", "lean", "play", "rest"}
_VERBS |= {"skate", "sleep", "touch", "use"}


def phrase_of(predicate: str) -> str:
    """Return the predicate unchanged unless it starts with a verb of HICO-DET, V-COCO or VRD."""
    name = normalise(predicate)
    if name in _SPECIAL:
        return _SPECIAL[name]
    verb, _, rest = name.removesuffix(" obj").partition(" ")
    return f"{_ing(verb)} {rest}".strip() if verb in _VERBS else predicate


def _ing(verb: str) -> str:
    if verb.endswith("ie"):
        return verb[:-2] + "ying"
    if verb == "control" or re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", verb):
        return verb + verb[-1] + "ing"
    return verb.removesuffix("e") + "ing"
