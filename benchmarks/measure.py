"""What the benchmarks share: where the data is, and how a process or a call is timed."""

import compileall
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import psutil

DATA = Path(os.environ.get("VRD_RULES_TEST_DATA", Path(__file__).parents[2] / "shared/data")).resolve()
TOOLS = DATA.parent / "tools"
YOLO, POSE = DATA / "models/yolo11n.pt", DATA / "models/yolov8n-pose.pt"
PHOTOS = sorted((DATA / "photos/coco").glob("*.jpg"))
CLI = [Path(sys.executable).with_name("vrd-rules")]
PORT = [sys.executable, TOOLS / "straight_port.py", YOLO]

os.environ.update(YOLO_OFFLINE="true", ORT_DISABLE_TELEMETRY="1")
sys.path.append(str(TOOLS))
# pip compiles an installed package, as it did the port's libraries; a checkout has to ask for it.
compileall.compile_dir(Path(__file__).parents[1] / "vrd_rules", quiet=1)


def seconds(command, **options):
    """Time a whole process."""
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
    return time.perf_counter() - start


def peak_mib(command):
    """Return the most memory that a process and its children held at once. Watching slows it, so it is not timed."""
    process, peak = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL), 0
    while process.poll() is None:
        try:
            peak = max(peak, sum(p.memory_info().rss for p in [process, *process.children(recursive=True)]))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.005)
    assert process.returncode == 0, command
    return peak / 2**20


def side_by_side(ours, theirs, rounds):
    """Return both median times. The two take turns, after one run each to warm the caches."""
    times = [(seconds(ours), seconds(theirs)) for _ in range(rounds + 1)][1:]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def call_seconds(function, rounds):
    """Return the median time of a call, after one to warm up."""
    times = []
    for _ in range(rounds + 1):
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def header(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")
