"""One photo to a PNG as a whole process, beside the straight port."""

import tempfile
from pathlib import Path

from measure import CLI, PHOTOS, PORT, YOLO, header, peak_mib, row, side_by_side
from PIL import Image

with tempfile.TemporaryDirectory() as scratch:
    photo = Image.open(PHOTOS[40]).convert("RGB")
    cases = {"640 px": PHOTOS[40], "crowded, 640 px": next(p for p in PHOTOS if p.stem.endswith("196"))}
    for name, image in {
        "thumbnail, 160 px": photo.resize((160, 120)),
        "empty, 640 px": Image.new("RGB", (640, 480), "grey"),
        "24 megapixels": photo.resize((6000, 4000)),
    }.items():
        cases[name] = Path(scratch, f"{len(cases)}.jpg")
        image.save(cases[name], quality=90)

    header("photo", "vrd-rules", "straight port", "faster", "memory", "port's memory")
    for name, path in cases.items():
        ours, theirs = [*CLI, path, "--model", YOLO, "-o", f"{scratch}/out.png"], [*PORT, f"{scratch}/port", path]
        fast, slow = side_by_side(ours, theirs, rounds=5)
        memory = (f"{peak_mib(command):.0f} MiB" for command in (ours, theirs))
        row(name, f"{fast:.2f} s", f"{slow:.2f} s", f"{slow / fast:.1f}x", *memory)
