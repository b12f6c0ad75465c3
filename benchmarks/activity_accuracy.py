"""`activity eval` on UT-Interaction set 1 from an empty cache, and with shuffled labels. Usage: [MODEL]"""

import csv
import os
import sys
import tempfile
import time

import numpy as np
from measure import DATA, YOLO

from vrd_rules import activity

FOLDER, MODEL = DATA / "ut_interaction", sys.argv[1] if sys.argv[1:] else YOLO

with tempfile.TemporaryDirectory() as scratch, (FOLDER / "labels.csv").open() as file:
    os.environ["VRD_RULES_CACHE"], start = scratch, time.perf_counter()
    print(activity.evaluate(FOLDER / "labels.csv", MODEL), f"\n{time.perf_counter() - start:.0f} s from cold")
    clips, labels, groups = zip(*list(csv.reader(file))[1:], strict=True)
    for seed in range(3) if MODEL == YOLO else ():
        rows = zip(
            (FOLDER / clip for clip in clips), np.random.default_rng(seed).permutation(labels), groups, strict=True
        )
        with open(f"{scratch}/shuffled.csv", "w", newline="") as shuffled:
            csv.writer(shuffled).writerows([("clip", "label", "group"), *rows])
        print(f"shuffled labels: {activity.evaluate(shuffled.name, MODEL).accuracy:.1%}")
