"""The keys of a rule file, as a JSON Schema. The loader takes its lists of known keys from here."""

from typing import Any

BEST_PER = ("subject", "object", "both")
CLIP_ROLES = ("reranks", "decides", "never")

_TEXT = {"type": ["string", "number", "boolean"]}  # editors' YAML readers turn `no` and `7` into other types
_TEXTS = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}, {"type": "null"}]}
_NUMBER = {"type": "number"}
_FRACTION = {"type": "number", "minimum": 0, "maximum": 1}
_FLAG = {"type": "boolean"}
_EXCEPT = {"type": "object", "properties": {"except": _TEXTS}, "required": ["except"], "additionalProperties": False}
_POLYGON = {"type": "array", "items": {"type": "array", "items": _NUMBER, "minItems": 2, "maxItems": 2}, "minItems": 3}
_LINE = {**_POLYGON, "minItems": 2, "maxItems": 2}
_LABELS = {"anyOf": [_TEXTS, _EXCEPT]}


def _table(values: dict[str, Any]) -> dict[str, Any]:
    return {"type": ["object", "null"], "additionalProperties": values}


def _described(**keys: tuple[dict[str, Any], str]) -> dict[str, Any]:
    return {key: {**shape, "description": description} for key, (shape, description) in keys.items()}


RULE_KEYS = _described(
    predicate=(_TEXT, "What the rule says: riding, under, without helmet."),
    phrase=(_TEXT, "How the predicate reads in a sentence, where that differs: sitting on for sit on."),
    id=(_TEXT, "A name by which a file that extends this one can replace or drop the rule."),
    subject=(_LABELS, "A label, a glob, a group, a list of them, any, or {except: labels}."),
    object=(_LABELS, "As subject. Without it the rule states a fact about the subject alone."),
    when=(_TEXTS, "Conditions that must all hold, one a line."),
    evidence=(_table(_NUMBER), "Points for each condition that holds, or for each unit of a measurement."),
    base=(_NUMBER, "The points that a pair starts with (2 if not given)."),
    best_per=({"enum": list(BEST_PER)}, "Keep only the best-scoring partner of each subject, each object, or both."),
    symmetric=(_FLAG, "The relation has no direction, and is reported once a pair."),
    otherwise=(_FLAG, "Only for pairs that no ordinary rule relates, either way round."),
    duration=({"type": "number", "minimum": 0}, "In video: the seconds for which it must hold before it is said."),
    clip=({"enum": [*CLIP_ROLES]}, "CLIP re-ranks (the default), decides (silent without --clip), or is never asked."),
    prompt=(_TEXT, "The sentence that CLIP compares the pair with; {subject} and {object} stand for their labels."),
    correlated=(_TEXTS, "Predicates that tend to hold together with this one, so that CLIP need not choose."),
)
_RULE = {"type": "object", "properties": RULE_KEYS, "required": ["predicate", "subject"], "additionalProperties": False}

FILE_KEYS = _described(
    extends=(_TEXT, "A preset, or a rule file relative to this one, to start from."),
    drop=(_TEXTS, "Ids or predicates of inherited rules to remove."),
    reference_size=({"type": ["number", "null"], "minimum": 1}, "Measure as if the longer side had this many pixels."),
    conf=(_FRACTION, "The detector confidence that these rules expect."),
    faint_conf=(_FRACTION, "Detections between this and conf are kept if a rule relates them."),
    min_score=(_FRACTION, "Relations that score less are left out."),
    detection_weight=(_FRACTION, "The power of the two detection scores in a relation's score (0.25 if not given)."),
    merge_twins=(_FLAG, "Merge two detected boxes on one thing before the rules run."),
    params=(_table(_NUMBER), "Named numbers for conditions; --set overrides them."),
    aliases=(_table(_TEXT), "Other names for a label, as other name: usual name."),
    groups=(_table(_TEXTS), "Named lists of labels, globs and other groups."),
    zones=(_table(_POLYGON), "Named polygons that act as objects: [x, y] corners, as fractions or in pixels."),
    lines=(_table(_LINE), "Named lines that act as objects and can be crossed: two [x, y] ends, as for zones."),
    rules=({"type": ["array", "null"], "items": _RULE}, "The rules, in any order."),
)

SCHEMA = {
    "$schema": "http://json-schema.org/draft-07/schema#",
    "title": "vrd-rules rule file",
    "type": "object",
    "properties": FILE_KEYS,
    "additionalProperties": False,
}
