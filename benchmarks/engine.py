"""The rule engine alone, on random scenes."""

import sys

import numpy as np
from measure import PHOTOS, YOLO, call_seconds, header, peak_mib, row

import vrd_rules
from vrd_rules.io.images import read_image

# Nearly every default rule has candidates among these.
LABELS = ["person"] * 6 + ["bicycle", "horse", "skateboard", "cup", "cell phone", "umbrella", "backpack", "tie"]
LABELS += ["chair", "bed", "dining table", "dog", "bowl", "car"]
SIZE = (640, 480)


def scene(count, seed=0):
    random = np.random.default_rng(seed)
    centres, sizes = random.uniform(0, SIZE, (count, 2)), random.uniform(20, 250, (count, 2))
    return vrd_rules.Objects(np.hstack([centres - sizes / 2, centres + sizes / 2]), np.resize(LABELS, count))


if len(sys.argv) == 2:  # the child whose memory is watched
    vrd_rules.load_rules(sys.argv[1]).apply(scene(10_000), SIZE)
    sys.exit()

default, matlab = vrd_rules.load_rules("default"), vrd_rules.load_rules("matlab")
detector, pixels = vrd_rules.Pipeline(model=YOLO).detector, read_image(PHOTOS[0])
detecting = call_seconds(lambda: detector.detect(pixels, 0.25), 30)
relating = np.mean([call_seconds(lambda s=scene(20, seed): default.apply(s, SIZE), 30) for seed in range(20)])  # noqa: B008
header("case", "time", "compared with")
row(
    "default, 20 objects",
    f"{relating * 1e3:.2f} ms",
    f"{relating / detecting:.1%} of the detector's {detecting * 1e3:.0f} ms",
)

from straight_port import relations  # noqa: E402  (it imports torch, which would disturb the timing above)

crowd = scene(1000)
boxes = crowd.boxes.tolist()
ours, theirs = (
    call_seconds(lambda: matlab.apply(crowd, SIZE), 9),
    call_seconds(lambda: relations(crowd.labels, boxes), 5),
)
row("matlab, 1,000 boxes", f"{ours * 1e3:.0f} ms", f"{theirs / ours:.1f}x faster than the port's loops")
row("default, 1,000 boxes", f"{call_seconds(lambda: default.apply(crowd, SIZE), 5) * 1e3:.0f} ms", "")
crowd = scene(10_000)
for rules in (default, matlab):
    took = call_seconds(lambda r=rules: r.apply(crowd, SIZE), 1)
    row(
        f"{rules.name}, 10,000 boxes",
        f"{took:.1f} s",
        f"{peak_mib([sys.executable, __file__, rules.name]):.0f} MiB at most",
    )
