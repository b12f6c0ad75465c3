"""Plays drawn boxes through a stream."""

import numpy as np

import vrd_rules
from tests.helpers import SIZE, objects


def person(x, foot=400, width=60, height=160):
    return ("person", x - width / 2, foot - height, x + width / 2, foot)


def play(rules, script, seconds, rate=10, with_ids=True, **options):
    """`script(time)` gives the boxes by name, None for one that is not seen. Returns the stream and its scenes."""
    stream = vrd_rules.Stream(vrd_rules.parse_rules(rules) if isinstance(rules, str) else rules, SIZE, **options)
    scenes = []
    for time in (np.arange(round(seconds * rate)) / rate).tolist():
        seen = {name: item for name, item in script(time).items() if item}
        boxes = objects(*seen.values())
        scenes.append(stream.update(boxes.with_columns(ids=seen) if with_ids else boxes, time))
    return stream, scenes


def spans(stream, predicate):
    return [(event.start, event.end) for event in stream.events if event.relation.predicate == predicate]


def predicates(scene):
    return {relation.predicate for relation in scene.relations}
