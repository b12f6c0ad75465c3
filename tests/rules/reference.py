"""The rule language one pair at a time, in plain Python, to compare the engine with."""

import math
from collections import ChainMap
from types import SimpleNamespace

import numpy as np

from vrd_rules.data.body import NEARER, POINTS


class Label:
    def __init__(self, name, vocabulary):
        self.name, self.vocabulary = name, vocabulary

    def __eq__(self, word):
        return self.name in self.vocabulary.labels([word.name if isinstance(word, Label) else word])


def box_of(item, scale, vocabulary):
    left, top, right, bottom = (np.float64(round(value * scale * 2**16) / 2**16) for value in item.box)
    width, height = right - left, bottom - top
    sides = {"left": left, "top": top, "right": right, "bottom": bottom, "width": width, "height": height}
    derived = {"cx": (left + right) / 2, "cy": (top + bottom) / 2, "area": width * height, "aspect": width / height}
    unknown = dict.fromkeys((*POINTS, *NEARER), SimpleNamespace(x=np.nan, y=np.nan))
    return SimpleNamespace(
        **unknown, id=item.id, label=Label(item.label, vocabulary), score=item.score, **sides, **derived
    )


class Length(float):
    """`gap` and `distance` are also functions of body points, which these objects lack."""

    def __call__(self, *_):
        return np.nan


def terms_of(a, b):
    across, down = min(a.right, b.right) - max(a.left, b.left), min(a.bottom, b.bottom) - max(a.top, b.top)
    shared = np.float64(max(across, 0) * max(down, 0))
    return {
        "subject": a,
        "object": b,
        "dx": b.cx - a.cx,
        "dy": b.cy - a.cy,
        "distance": Length(math.dist((a.cx, a.cy), (b.cx, b.cy))),
        "gap": Length(math.hypot(min(across, 0), min(down, 0))),
        "overlap_x": max(across, 0),
        "overlap_y": max(down, 0),
        "iou": shared / (a.area + b.area - shared),
        "inside": lambda inner, _: shared / inner.area,
        "down": lambda inner, outer: (inner.cy - outer.top) / outer.height,
    }


class Reference:
    def __init__(self, rules, objects, size):
        scale = rules.reference_size / max(size) if rules.reference_size else 1
        self.rules, self.boxes = rules, [box_of(item, scale, rules.vocabulary) for item in objects]
        self.shared = {
            **rules.params,
            "any": None,
            "has_masks": False,
            "known": lambda _: False,
            "was": lambda now, *_: now,  # a photo has no past
            "earlier": lambda *_: np.nan,
            "log": np.log,
            "sqrt": np.sqrt,
            "min": lambda *values: np.min(values),
            "max": lambda *values: np.max(values),
            **dict.fromkeys(("angle", "tilt", "touch"), lambda *_: np.nan),
            "image": SimpleNamespace(width=size[0] * scale, height=size[1] * scale),
        }
        self.true, self.related, self.found = [], set(), {}
        with np.errstate(all="ignore"):
            for rule in rules.rules:
                if not rule.duration:
                    self.run(rule)

    def value(self, text, pair):
        def holds(*arguments):
            a, predicate, b = arguments if len(arguments) == 3 else (pair["subject"], *arguments, pair["object"])
            return any(p == predicate and (a is None or a is s) and (b is None or b is o) for s, p, o in self.true)

        def has(box, predicate, label=None):
            return any(s is box and p == predicate and (not label or o.label == label) for s, p, o in self.true)

        return eval(text, {"holds": holds, "has": has}, ChainMap(pair, self.shared))

    def with_rivals(self, line, pair, rivals):
        """Return the line's value, after working out each rank(...) and best(...) in it by looking at every rival."""
        text = line.text
        for rivalry in line.rivalries:
            inner = "0" if rivalry.function == "rivals" else rivalry.term[5:-1].removesuffix(f", {rivalry.role}")
            values = [self.value(inner, r) for r in rivals if not rivalry.role or r[rivalry.role] is pair[rivalry.role]]
            rank = 1 + sum(value > self.value(inner, pair) for value in values)
            result = {"best": max(values), "rivals": len(values), "rank": rank}[rivalry.function]
            text = text.replace(rivalry.term, repr(float(result)))
        value = self.value(text, pair)
        return 0 if math.isnan(value) else value

    def run(self, rule):
        subjects = [a for a in self.boxes if a.label.name in rule.subject]
        if rule.object:
            pairs = [terms_of(a, b) for a in subjects for b in self.boxes if a is not b and b.label.name in rule.object]
        else:
            pairs = [terms_of(a, a) for a in subjects]
        if rule.otherwise:
            pairs = [p for p in pairs if frozenset((p["subject"].id, p["object"].id)) not in self.related]
        rivals = [p for p in pairs if all(self.value(line.text, p) for line in rule.plain_conditions)]
        scored = []
        for pair in rivals:
            points = rule.base + sum(weight * self.with_rivals(line, pair, rivals) for line, weight in rule.evidence)
            score = round(
                (pair["subject"].score * pair["object"].score) ** self.rules.detection_weight / (1 + math.exp(-points)),
                6,
            )
            if score >= self.rules.min_score and all(self.with_rivals(c, pair, rivals) for c in rule.rival_conditions):
                scored.append((score, pair))
        roles, taken = {"both": ["subject", "object"], None: []}.get(rule.best_per, [rule.best_per]), set()
        for score, pair in sorted(scored, key=lambda item: (-item[0], -item[1]["iou"], item[1]["distance"])):
            a, b = pair["subject"], pair["object"]
            if taken & (wanted := {(role, pair[role].id) for role in roles}):
                continue
            taken |= wanted
            self.true += [(a, rule.key, b), *([(b, rule.key, a)] if rule.symmetric else [])]
            self.related |= {frozenset((a.id, b.id))} if rule.is_ordinary else set()
            key = (rule.key, *(sorted((a.id, b.id)) if rule.symmetric else (a.id, b.id)))
            self.found[key] = max(score, self.found.get(key, 0))
