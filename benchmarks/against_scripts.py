"""A folder, --clip and video as whole processes, each beside a plain script. Name some of them to run only those."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import CLI, DATA, PHOTOS, PORT, YOLO, header, row, side_by_side

BASELINES = Path(__file__).with_name("baselines")


def compare(name, ours, theirs, rounds=3):
    fast, slow = side_by_side([*CLI, *ours, "--model", YOLO], theirs, rounds)
    row(name, f"{fast:.2f} s", f"{slow:.2f} s", f"{slow / fast:.1f}x")


def folder(scratch):
    name, port = f"{len(PHOTOS)} photos", [*PORT, scratch / "port", *PHOTOS]
    compare(f"{name}, with figures", [PHOTOS[0].parent, "-o", scratch / "ours"], port)
    compare(f"{name}, no figures", [PHOTOS[0].parent, "--no-figure"], [*port, "--no-figure"])


def clip(scratch):
    crowded = DATA / "photos/vcoco/COCO_val2014_000000439180.jpg"
    for name, photo in (("--clip, one photo", DATA / "photos/coco/000000000431.jpg"), ("--clip, crowded", crowded)):
        ours = [photo, "--clip", "--json", "--no-figure"]
        (scratch / "scene.json").write_bytes(subprocess.check_output([*CLI, *ours, "--model", YOLO]))
        os.environ["HF_HUB_OFFLINE"] = "1"  # the script must not wait for the network either
        compare(name, ours, [sys.executable, BASELINES / "plain_clip.py", YOLO, photo, scratch / "scene.json"])


def video(_):
    for name in ("tennis", "bottle-detection", "one-by-one-person-detection"):
        path = DATA / f"video/{name}.mp4"
        theirs = [sys.executable, BASELINES / "plain_track.py", YOLO, path]
        compare(f"{path.name}, records", [path, "--json", "--no-figure"], theirs, rounds=1)


header("case", "vrd-rules", "plain script", "faster")
for case in (folder, clip, video):
    if case.__name__ in sys.argv or len(sys.argv) == 1:
        with tempfile.TemporaryDirectory() as folder_name:
            case(Path(folder_name))
