"""Small labelled sets, written as files."""

import json
from pathlib import Path

import numpy as np

A, B, C, D = ([x, 0, x + 50, 100] for x in (0, 100, 200, 300))


def record(image, *triples, size=(640, 480)):
    """Build from (subject box, predicate, object label, object box[, score]); the subject is a person."""
    ids = {}
    relations = [
        {
            "subject": ids.setdefault(("person", *subject), len(ids)),
            "predicate": predicate,
            "object": ids.setdefault((label, *box), len(ids)),
            "score": (*score, 1.0)[0],
        }
        for subject, predicate, label, box, *score in triples
    ]
    items = [{"id": number, "label": key[0], "box": key[1:]} for key, number in ids.items()]
    return {"image": image, "width": size[0], "height": size[1], "objects": items, "relations": relations}


def saved(name, *values):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("".join(json.dumps(value) + "\n" for value in values))
    return name


def dog_walks(count, seed, reach=0.8):
    """Scenes in which a person walks the dogs that are within `reach` of their height; one who is wide is lying."""
    random = np.random.default_rng(seed)
    for number in range(count):
        height, width = random.uniform(80, 200), random.uniform(0.3, 1.6)
        person = [100, 100, 100 + width * height, 100 + height]
        gaps = random.uniform(0, 2, 3)
        dogs = [[person[2] + gap * height, person[3] - 40, person[2] + gap * height + 60, person[3]] for gap in gaps]
        items = [{"label": "person", "box": person}, *({"label": "dog", "box": box} for box in dogs)]
        relations = [{"subject": 0, "predicate": "walking", "object": n} for n, g in enumerate(gaps, 1) if g < reach]
        relations += [{"subject": 0, "predicate": "lying", "object": None}] * (width > 1)
        yield {"image": f"{number}.jpg", "width": 1000, "height": 400, "objects": items, "relations": relations}
