"""What the commands may replace. The boxes come from files wherever the detector does not matter."""

import json
import os
import shutil
import signal
import stat
import subprocess
import sys
import threading
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import vrd_rules
from tests.helpers import python, records
from tests.training.cases import dog_walks, saved
from tests.video.clips import write_clip
from tests.video.test_sources import NOISE, camera
from vrd_rules.batch.video_run import VideoRun
from vrd_rules.io.video import Video

PROGRAM = [sys.executable, "-m", "vrd_rules"]
RIDER = [{"label": "person", "box": [21, 4, 33, 30]}, {"label": "horse", "box": [15, 16, 47, 44]}]
GIVEN = ["--detections", "boxes.json"]


def photo(name, shade=0):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (64, 48), (shade, 90, 90)).save(name)
    return name


def files():
    return {path.as_posix(): path.read_bytes() for path in sorted(Path().rglob("*")) if path.is_file()}


def names(pattern):
    return sorted(path.as_posix() for path in Path().glob(pattern))


def boxes(*images, items=RIDER):
    return saved("boxes.json", *({"image": image, "width": 64, "height": 48, "objects": items} for image in images))


@pytest.fixture(autouse=True)
def inputs(in_scratch_folder):
    photo("a.jpg"), photo("b.jpg", 200), boxes(None)


@pytest.fixture
def video(cli, yolo, pipeline):
    write_clip("clip.mp4", NOISE[:6], options={"movflags": "faststart"})
    return lambda *arguments: cli(*arguments, "--model", yolo)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-o a.jpg b.jpg", "add --force"),
        ("-o one.mp4 two.mp4", "add --force"),
        ("a.jpg --steps my.gif", "add --force"),
        ("a.jpg --csv my.csv", "add --force"),
        ("one.mp4 --events my.json", "add --force"),
        ("--events one.mp4 two.mp4 --force", ".json"),
        ("one.mp4 --rules my.yaml --events my.yaml --force", ".json"),
        ("a.jpg --csv=my.yaml --force", "must end in .csv"),
        ("a.jpg -o ./a.jpg --force", "is an input"),
        ("one.mp4 --rules my.json --events my.json --force", "is an input"),
        ("fit my.json -o my.csv --force", "must end in .yaml"),
        ("fit my.json --from child.yaml -o my.yaml --force", "is an input"),
        ("label a.jpg -o b.jpg --force", "must end in .jsonl"),
        ("label a.jpg -o new.json --qpic new.json", "two outputs"),
        ("activity train my.csv -o one.mp4 --force", "must end in .npz"),
        ("activity eval my.csv -o a.jpg", "add --force"),
        ("activity predict my.npz one.mp4 -o a.jpg", "add --force"),
    ],
)
def test_a_users_file_is_refused_before_a_model_is_loaded(cli, arguments, message):
    for name in ("one.mp4", "two.mp4", "my.gif", "my.csv", "my.json", "my.yaml"):
        Path(name).write_text("extends: default\n")
    Path("child.yaml").write_text("extends: my.yaml\n")
    before, model = files(), ["--model", "missing.pt"] * (not arguments.startswith("fit"))
    status, out, err = cli(*arguments.split(), *model)
    assert (status, out, len(err.splitlines()), files()) == (2, "", 1, before) and message in err


@pytest.mark.parametrize("option", ["-o x.png", "-o x.jpg", "-o x.svg", "-o x.pdf", "--steps x.gif", "--csv x.csv"])
def test_our_own_or_an_empty_file_is_replaced_silently_and_an_edited_one_by_force(cli, option):
    option, path = option.split(), Path(option.split()[1])
    path.touch()
    assert [cli(name, *GIVEN, *option)[::2] for name in ("a.jpg", "b.jpg")] == [(0, "")] * 2
    edited = bytearray(path.read_bytes())
    edited[len(edited) // 2] ^= 1
    path.write_bytes(edited)
    assert cli("b.jpg", *GIVEN, *option)[0] == 2 and path.read_bytes() == edited
    assert cli("b.jpg", *GIVEN, *option, "--force")[0] == 0 and path.read_bytes() != edited


def test_a_default_name_takes_neither_a_users_file_nor_another_inputs_result(cli):
    photo("IMG_1_relations.png"), photo("x/IMG_1.jpg"), photo("y/IMG_1.jpg", 9), photo("z/IMG_1.jpg")
    mine = files()["IMG_1_relations.png"]
    taken = [cli(folder, *GIVEN)[1].split("_")[-1].strip() for folder in "xyzzyx"]
    assert taken == ["2.png", "3.png", "4.png", "4.png", "3.png", "2.png"]
    photo("y/IMG_1.jpg", 50)  # edited where it is
    assert "_3.png" in cli("y", *GIVEN)[1] and files()["IMG_1_relations.png"] == mine
    Image.open("IMG_1_relations_2.png").rotate(5).save("IMG_1_relations_2.png")
    assert "_5.png" in cli("x", *GIVEN)[1] and "IMG_1_relations.png" in cli("x", *GIVEN, "--force")[1]


def test_results_are_known_after_a_copy_and_with_no_cache(cli, monkeypatch, tmp_path):
    photo("secret/a.jpg")
    command = ["a.jpg", "--detections", "../boxes.json"]
    monkeypatch.chdir("secret")
    assert cli(*command, "--csv", "x.csv")[0] == 0 and not any(b"secret" in data for data in files().values())
    monkeypatch.chdir(shutil.copytree(".", "../copy", copy_function=shutil.copyfile))
    assert cli(*command, "--csv", "x.csv")[0] == 0
    monkeypatch.setenv("VRD_RULES_CACHE", str(tmp_path / "empty"))
    assert cli(*command)[0] == 0 and names("*.png") == ["a_relations.png"]
    assert cli(*command, "--csv", "x.csv")[0] == 2  # CSV has no room for a mark, so nothing can be told
    monkeypatch.chdir(shutil.copytree(".", "../other"))
    photo("a.jpg", 99)
    assert cli(*command)[0] == 0 and len(names("*.png")) == 2


def test_a_videos_default_names(video):
    Path("clip_events.json").write_text("[]")
    write_clip(Path("other.mp4"), NOISE[:2])
    assert video("clip.mp4")[0] == video("clip.mp4")[0] == 0 and Path("clip_events.json").read_text() == "[]"
    assert names("clip_2*") == ["clip_2_events.json", "clip_2_relations.mp4", "clip_2_timeline.png"]
    assert video("clip.mp4", "-o", "x.mp4")[0] == video("other.mp4", "-o", "x.mp4")[0] == 0
    assert names("x*") == ["x.mp4", "x_events.json", "x_timeline.png"] and not names("clip_3*")


def test_fit_keeps_edits_and_another_tables_rules(cli):
    one, two = (saved(f"{seed}.jsonl", *dog_walks(10, seed)) for seed in (1, 2))
    assert [cli("fit", labels)[0] for labels in (one, one, two)] == [0, 0, 2]
    Path("fitted.yaml").write_text(edited := Path("fitted.yaml").read_text().replace("min_score: 0.", "min_score: 0.1"))
    assert cli("fit", one)[0] == 2 and Path("fitted.yaml").read_text() == edited
    assert cli("fit", two, "--force")[0] == 0


def test_a_run_with_failures_does_not_replace_a_complete_table(cli):
    boxes("a.jpg", "b.jpg")
    run = partial(cli, *GIVEN, "--no-figure", "--csv", "all.csv")
    assert run("a.jpg", "b.jpg")[0] == 0
    before = files()
    assert run("fotos")[0] == run("fotos", "--force")[0] == 1 and files() == before
    status, _, err = run("a.jpg", "fotos")
    assert status == 1 and "all_incomplete.csv" in err and files().items() > before.items()
    os.remove("all_incomplete.csv"), os.remove("all.csv")
    assert run("a.jpg", "fotos")[2] == run("a.jpg", "fotos")[2] and names("*.csv") == ["all.csv"]  # the same gaps


def interrupt_after(monkeypatch, frames, error):
    def stopping(self, real=VideoRun._run):
        for number, scene in enumerate(real(self)):
            if number == frames:
                raise error
            yield scene

    monkeypatch.setattr(VideoRun, "_run", stopping)


def test_a_cut_off_video_keeps_the_complete_results(video, yolo, pipeline, monkeypatch):
    command = ["clip.mp4", "--json", "--csv", "all.csv"]
    video(*command)
    before, (reading, writing) = files(), os.pipe()
    os.close(reading)  # as head does
    result = subprocess.run([*PROGRAM, *command, "--model", yolo], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr, files()) == (1, b"", before)
    interrupt_after(monkeypatch, 2, KeyboardInterrupt)
    assert video(*command, "--force")[0] == 130
    with pytest.raises(KeyboardInterrupt):
        pipeline.video("clip.mp4").save("clip_relations.mp4")
    assert files() == before
    assert video("clip.mp4", "-o", "new.mp4")[0] == 130 and len(list(Video("new.mp4"))) == 2


def test_a_damaged_video_goes_beside_the_complete_results(video):
    video("clip.mp4")
    os.truncate("clip.mp4", os.path.getsize("clip.mp4") * 2 // 3)
    before = files()
    assert video("clip.mp4")[0] == 1 and files().items() > before.items() and len(names("*_incomplete.*")) == 3


def test_a_live_source_ended_by_ctrl_c_keeps_all_its_outputs(video, monkeypatch):
    video("clip.mp4", "-o", "x.mp4", "--csv", "x.csv")
    interrupt_after(monkeypatch, 1, KeyboardInterrupt)
    with camera() as url:
        assert video(url, "-o", "x.mp4", "--csv", "x.csv")[0] == video(url)[0] == video(url)[0] == 0
    assert len(list(Video("x.mp4"))) == 1 and len(names("x*")) == 4
    assert len(names("stream_*")) == 6  # a camera never shows the same again


def test_without_libgl_a_video_ends_in_one_line(video, yolo):
    Path("broken").mkdir()
    Path("broken/cv2.py").write_text("raise ImportError('libGL.so.1: cannot open shared object file')")
    path = os.pathsep.join(["broken", *sys.path])
    result = python("-m", "vrd_rules", "clip.mp4", "--model", yolo, PYTHONPATH=path)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1) and "libgl1" in result.stderr
    os.rename("broken/cv2.py", "broken/supervision.py")  # which only the importing thread meets
    result = python("-m", "vrd_rules", "clip.mp4", "--model", yolo, PYTHONPATH=path)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


def test_modes_links_and_pipes_stay_what_they_are(cli):
    cli("a.jpg", *GIVEN, "-o", "real.png")
    os.chmod("real.png", 0o600), os.symlink("real.png", "link.png"), os.mkfifo("pipe.png")
    before, received = files(), []
    assert cli("b.jpg", *GIVEN, "-o", "link.png")[0] == 0 and files()["real.png"] != before["real.png"]
    assert os.path.islink("link.png") and stat.S_IMODE(os.stat("real.png").st_mode) == 0o600
    (reader := threading.Thread(target=lambda: received.append(Path("pipe.png").read_bytes()), daemon=True)).start()
    assert cli("a.jpg", *GIVEN, "-o", "pipe.png")[0] == 0 and Path("pipe.png").is_fifo()
    reader.join(30)
    assert received[0].startswith(b"\x89PNG")
    os.chmod("real.png", 0o400)
    assert "read-only" in cli("a.jpg", *GIVEN, "-o", "real.png")[2]


def test_the_draft_of_a_killed_run_is_cleared_away_and_that_of_a_running_one_is_not(cli):
    code = "from vrd_rules.io.files import *\nwith write_whole(Path('x.png')): print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        assert cli("a.jpg", *GIVEN)[0] == 0 and len(names(".*.partial")) == 1
        other.send_signal(signal.SIGKILL)
    assert cli("a.jpg", *GIVEN)[0] == 0 and not names(".*.partial")


def test_in_python_save_replaces_and_map_does_not():
    pipeline = vrd_rules.Pipeline(model=lambda _: vrd_rules.Objects())
    photo("out/a_relations.png")
    mine = files()["out/a_relations.png"]
    (scene,) = pipeline.map("a.jpg", output="out")
    assert files()["out/a_relations.png"] == mine and len(names("out/*")) == 2
    assert np.asarray(Image.open(scene.save("out/a_relations.png"))).shape[1] > 64


@pytest.fixture
def resumed(cli, monkeypatch):
    """Run with --resume >> all.txt, and return that file."""

    def run(*options):
        with open("all.txt", "a") as file, monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", file)
            patch.setattr("vrd_rules.cli.appending._FILE", "all.txt")
            cli("a.jpg", "b.jpg", *GIVEN, "--no-figure", "--resume", *options)
        return Path("all.txt").read_text()

    boxes("a.jpg", "b.jpg")
    return run


@pytest.mark.parametrize("form", [["--json"], ["--csv"], ["--explain"]], ids=str)
def test_resume_completes_a_file_that_was_cut_anywhere(resumed, form):
    whole = resumed(*form)
    for length in [*range(1, len(whole), len(whole) // 25), len(whole) - 1, whole.index("\n")]:
        Path("all.txt").write_text(whole[:length])
        assert resumed(*form) == whole
    assert names("all.*") == ["all.txt"]


def test_resume_keeps_a_last_record_that_has_no_newline():
    Path("all.jsonl").write_text('{"image": "mine.jpg"}')
    with open("all.jsonl", "a") as file:
        subprocess.run([*PROGRAM, "a.jpg", *GIVEN, "--no-figure", "--json", "--resume"], stdout=file, check=True)
    assert [record["image"] for record in records(Path("all.jsonl").read_text())] == ["mine.jpg", "a.jpg"]


@pytest.mark.parametrize("form", [["--json"], ["--csv"], []], ids=str)
@pytest.mark.parametrize("items", [RIDER[:1], [*RIDER, {"label": "dog", "box": [40, 30, 60, 44]}]], ids=len)
def test_resume_does_not_double_a_changed_photo(resumed, form, items):
    Path("all.txt").write_text("a note\n")
    old = resumed(*form)
    first, second = records(Path("boxes.json").read_text())
    saved("boxes.json", {**first, "objects": items}, second)
    new = resumed(*form)
    aside = "".join(path.read_text() for path in Path().glob("all.txt.outdated"))
    Path("all.txt").write_text("a note\n")
    assert sorted(new.splitlines()) == sorted(resumed(*form).splitlines())
    assert set(old.splitlines()) <= set((new + aside).splitlines()) and "b.jpg" not in aside


def test_resume_takes_out_a_failure_that_is_mended_but_keeps_a_result_that_now_fails(resumed):
    boxes("a.jpg")
    assert "error" in resumed("--json")
    boxes("b.jpg")
    found = [(record["image"], "error" in record) for record in map(json.loads, resumed("--json").splitlines())]
    assert found == [("a.jpg", False), ("a.jpg", True), ("b.jpg", False)]
