"""The code in the README, the docs and examples/ runs, as a user with yolo11n.pt would run it."""

import json
import re
import shlex
import shutil
from pathlib import Path

import nbclient
import nbformat
import pytest

import vrd_rules
from tests.helpers import BUS, ROOT, ZIDANE, python

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
CLIPS = {"2_1_1": "hug,1", "3_1_3": "point,1", "10_2_1": "hug,2", "11_2_3": "point,2"}


@pytest.fixture(autouse=True)
def yolo_is_cached(cache, yolo, tmp_path, monkeypatch):
    (own := tmp_path / ".cache").mkdir()
    for name in ("onnx", "prompts", "activity"):
        (cache / name).mkdir(exist_ok=True)
        (own / name).symlink_to(cache / name)
    shutil.copy(yolo, own)
    monkeypatch.setenv("VRD_RULES_CACHE", str(own))
    monkeypatch.setenv("MPLBACKEND", "agg")


@pytest.fixture
def users_files(data):
    Path("photos").mkdir(), Path("labels").mkdir()
    truth = (data / "photos/vcoco/truth.jsonl").read_text().splitlines()[:6]
    for record in map(json.loads, truth):
        shutil.copy(data / "photos/vcoco" / record["image"], "photos")
    shutil.copy(ZIDANE, "photo.jpg"), shutil.copy(BUS, "photos/7.jpg"), shutil.copy(ROOT / "examples/scenes.jsonl", ".")
    shutil.copy(data / "video/tennis.mp4", "clip.mp4"), shutil.copy(data / "ut_interaction/14_3_1.avi", "hug.avi")
    files = {
        "labels.jsonl": "\n".join(truth),
        "my.yaml": "rules:\n- {predicate: hold obj, subject: person, object: any, when: gap < 50}",
        "results.json": '[{"image_id": 7, "category_id": 1, "bbox": [50, 400, 190, 500], "score": 0.9}]',
        "labels/7.txt": "0 0.2 0.6 0.2 0.4",
        "data.yaml": "names: [person]",
        "clips.csv": "clip,label,group\n" + "".join(f"{data}/ut_interaction/{n}.avi,{r}\n" for n, r in CLIPS.items()),
    }
    for name, text in files.items():
        Path(name).write_text(text)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_code_runs_and_its_links_lead_somewhere(page, cli, users_files):
    text = page.read_text()
    for language, code in re.findall(r"^```(\w+)\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
        if language == "python":
            exec(compile(code, page.name, "exec"), {})
        elif language == "yaml":
            assert vrd_rules.parse_rules(code).rules
        elif language == "json":
            assert vrd_rules.Scene.from_dict(json.loads(code)).relations
        for command in re.findall(r"^vrd-rules (.*)", code, re.MULTILINE) if language == "sh" else ():
            status, _, errors = cli(*shlex.split(command, comments=True))
            assert status == 0, (command, errors)
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else []
        assert target.exists() and anchor in [
            "",
            *(re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings),
        ]


@pytest.mark.parametrize(
    ("script", "output"), [("embed.py", "1 with a tie"), ("other_detector.py", "red block 0 stacked on blue block 1")]
)
def test_an_example_script(script, output):
    result = python(ROOT / "examples" / script)
    assert output in result.stdout, result.stderr


def test_the_lesson_runs_and_every_repair_helps(monkeypatch):
    monkeypatch.delenv("MPLBACKEND")
    shutil.copy(ROOT / "examples/lesson_labels.jsonl", ".")
    notebook = nbclient.execute(nbformat.read(ROOT / "examples/lesson.ipynb", 4), cwd=".")
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    scores = re.findall(r"F1 (\d\.\d+)", "".join(output.get("text", "") for output in outputs))
    assert len(scores) == 6 and scores == sorted(set(scores))
    assert sum("image/png" in output.get("data", {}) for output in outputs) >= 6


def test_the_recipes_are_the_example_files():
    recipes = re.findall(r"^\[(\w+\.yaml)\].*?```yaml\n(.*?)```", (ROOT / "docs/recipes.md").read_text(), re.S | re.M)
    assert len(recipes) == 6
    assert all((ROOT / "examples" / name).read_text().endswith(code) for name, code in recipes)
