import os
import stat
import time
from pathlib import Path

import pytest
from PIL import Image

from tests.training.cases import saved
from vrd_rules.io.files import cache_folder, write_whole


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("VRD_RULES_CACHE", str(tmp_path / "cache"))


def is_private(path):
    return stat.S_IMODE(os.stat(path).st_mode) == 0o700


def test_the_cache_is_private(monkeypatch, tmp_path):
    assert is_private(cache_folder())
    monkeypatch.delenv("VRD_RULES_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    Path("vrd-rules/onnx").mkdir(parents=True), os.chmod("vrd-rules", 0o755)
    assert is_private(cache_folder())


def test_the_cache_is_bounded_and_only_our_own_files_go():
    def made(name, gibibytes, days):
        (path := Path("cache", name)).parent.mkdir(parents=True, exist_ok=True)
        path.touch(), os.truncate(path, gibibytes << 30), os.utime(path, (time.time() - days * 86400,) * 2)
        return path

    gone = [made(f"onnx/yolo1-{'a' * 32}-0.25.onnx", 3, 9), made(f"runs/{'a' * 32}.sqlite", 0, 40)]
    kept = [made(f"onnx/clip1-{'b' * 32}.onnx", 3, 2), made("yolo11n.pt", 5, 999), made("runs/notes.txt", 0, 999)]
    os.chmod("cache", 0o755)  # chosen and filled by the user, who may share its weights
    with write_whole(cache_folder() / "activity" / f"{'c' * 32}.npz") as file:
        file.write(b"new")
    assert [path for path in gone + kept if path.exists()] == kept
    assert not is_private("cache") and all(is_private(f"cache/{part}") for part in ("onnx", "runs", "activity"))


@pytest.mark.parametrize("damage", ["all", "table", "rows", "value"])
def test_a_damaged_journal_heals(cli, damage):
    for name in "ab":
        Image.new("RGB", (8, 8)).save(f"{name}.jpg")
    saved("boxes.jsonl", *({"image": f"{name}.jpg", "width": 8, "height": 8, "objects": []} for name in "ab"))
    command = ["--detections", "boxes.jsonl", "--json", "--resume"]
    expected = cli(*command)[1]
    (journal,) = Path("cache/runs").glob("*.sqlite")
    data = bytearray(journal.read_bytes())
    start = {"all": 0, "table": data.index(b"figure, texts"), "rows": 4096, "value": 8192 - 30}[damage]
    data[start : start + 6] = b"\xffxxxxx"
    journal.write_bytes(data)
    assert cli(*command)[:2] == (0, expected)
    written = [path.stat().st_mtime_ns for path in Path().glob("*.png")]
    assert cli(*command) == (0, expected, "") and [path.stat().st_mtime_ns for path in Path().glob("*.png")] == written
    assert len(written) == 2
