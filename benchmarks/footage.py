"""Still frames, saved tracks and overlays. Name some of them to run only those; `skipping` times nothing."""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from measure import CLI, DATA, YOLO, call_seconds, header, peak_mib, row, seconds, side_by_side
from PIL import Image

import vrd_rules
from vrd_rules.io.video import Video

CLIPS = [DATA / f"video/{name}.mp4" for name in ("bottle-detection", "one-by-one-person-detection", "tennis")]


def unmatched(events, others):
    """Count the events on either side that have no twin within half a second."""
    left, alone = list(others), 0
    for event in events:
        twins = (
            other
            for other in left
            if str(other.relation) == str(event.relation)
            and max(abs(other.start - event.start), abs(other.end - event.end)) <= 0.501
        )
        if twin := next(twins, None):
            left.remove(twin)
        alone += twin is None
    return alone + len(left)


def skipping():
    """Each frame is detected once, and the skipping stream gets those boxes when it asks."""
    header("clip", "frames", "skipped", "events with every frame", "events that differ")
    pipeline = vrd_rules.Pipeline(model=YOLO)
    for clip in CLIPS:
        full, sparing, looks = pipeline.stream(), pipeline.stream(), []
        for frame in Video(clip):
            found = full.detect(frame.pixels)
            full.advance(replace(found, time=frame.time))
            sparing.detect = lambda _, found=found, looks=looks: looks.append(1) or found
            sparing.update(frame.pixels, frame.time)
        frames, differing = frame.number + 1, unmatched(full.events, sparing.events)
        row(clip.name, f"{frames:,}", f"{1 - len(looks) / frames:.0%}", len(full.events), differing)


def saving():
    header("clip, records", "as it is", "--no-skip")
    for clip in CLIPS:
        command = [*CLI, clip, "--json", "--no-figure", "--model", YOLO]
        row(clip.name, *(f"{time:.2f} s" for time in side_by_side(command, [*command, "--no-skip"], 1)))


def replay():
    """People walk through a door, one every few seconds, and are in view for ten."""
    header("an hour of MOT text", "boxes", "time", "memory")
    with tempfile.TemporaryDirectory() as name:
        rules, tracks, events = (Path(name, file) for file in ("rules.yaml", "mot.txt", "events.json"))
        rules.write_text("extends: default\nzones:\n  door: [[0.4, 0], [0.6, 0], [0.6, 1], [0.4, 1]]\n")
        for rate, apart in ((10, 60), (10, 2), (30, 2)):
            rows = [
                f"{start + step + 1},{track},{step * 120 / rate:.1f},{100 + track % 4 * 90},60,180,0.9,-1,-1,-1\n"
                for track, start in enumerate(range(0, 3600 * rate, apart * rate))
                for step in range(10 * rate)
            ]
            tracks.write_text("".join(rows))
            command = [*CLI, "--detections", tracks, "--rules", rules, "--size", "1280x720", "--fps", str(rate)]
            command += ["--no-figure", "--events", events]
            case = f"{rate} frames a second, a person every {apart} s"
            row(case, f"{len(rows):,}", f"{seconds(command):.1f} s", f"{peak_mib(command):.0f} MiB")


def overlay():
    header("scene.draw, a rider and her horse", "time")
    pixels = next(iter(Video(DATA / "video/horsejump-high.mp4"))).pixels
    scene = vrd_rules.detect(pixels, model=YOLO)
    for size in ((640, 360), (1280, 720), (1920, 1080)):
        frame = np.array(Image.fromarray(pixels).resize(size))
        row("{} x {}".format(*size), f"{1000 * call_seconds(lambda frame=frame: scene.draw(frame), 50):.1f} ms")


if __name__ == "__main__":
    for part in (skipping, saving, replay, overlay):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
