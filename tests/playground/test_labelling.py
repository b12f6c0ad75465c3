"""Label a few photos, change a rule, and see what got better and what broke."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import vrd_rules
from tests.helpers import BUS, ROOT, ZIDANE, records
from tests.playground.conftest import SHARED, playing
from tests.playground.hands import ask, box, edit, saved, says, says_no_more
from vrd_rules.errors import VrdError
from vrd_rules.playground.label_file import LabelFile

LESSON = ROOT / "examples/lesson_labels.jsonl"
RECORD = {"width": 9, "height": 9, "objects": [{"id": 0, "label": "cat", "box": [1, 1, 5, 5]}], "relations": []}


def test_photos_are_labelled_from_the_keyboard_and_a_later_start_resumes(visit, yolo, pipeline, cli):
    Path("photos").mkdir()
    for name, source in (("a.jpg", ZIDANE), ("b.jpg", BUS), ("c.jpg", ZIDANE)):
        shutil.copy(source, f"photos/{name}")
    options = ("photos", "--labels", "mine.jsonl", "--model", yolo, "--rules", "default")
    with playing(*options) as link:
        page = visit(link)
        says(page, "wearing tie", "#relations li >> nth=0")
        page.keyboard.press("y"), page.keyboard.press("x")
        says(page, "Labelled, saved in mine.jsonl", "#saved")
        page.keyboard.press("n")
        expect(box(page, "bus 0")).to_be_visible()
        page.keyboard.type("10rwaiting for\n")
        says(page, "person 1 waiting for bus 0 missed")
        page.keyboard.press("Escape"), page.keyboard.press("1"), page.keyboard.press("Shift+ArrowLeft")
        says(page, "2 labelled", "#scores")
        says(page, "Labelled, saved in", "#saved")
    first, second = records(Path("mine.jsonl").read_text())
    assert (first["image"], [r["predicate"] for r in first["relations"]], len(first["wrong"])) == (
        "a.jpg",
        ["wearing"],
        1,
    )
    assert second["relations"] == [{"subject": 1, "predicate": "waiting for", "object": 0}]
    assert second["objects"][1]["box"][2] < pipeline(BUS).objects[1].box[2] - 5
    assert vrd_rules.evaluate("mine.jsonl", photos="photos", model=yolo).rows["wearing"]["recall"] == 1
    Path("tie.yaml").write_text("rules: [{predicate: wearing, subject: person, object: tie, when: gap < 5}]")
    assert cli("fit", "mine.jsonl", "--from", "tie.yaml", "-o", "fitted.yaml")[0] == 0
    with playing(*options) as link:
        page = visit(link)  # a browser that has kept nothing
        expect(page.locator("#scene")).to_have_value("c.jpg")
        page.keyboard.press("a")
        says(page, "3 labelled", "#scores")
        page.keyboard.press("p")
        says(page, "waiting for")
    assert sorted(path.name for path in Path().glob("mine*")) == ["mine.jsonl"]


def test_scores_follow_the_rules_and_students_see_and_write_nothing_of_others(visit):
    shutil.copy(LESSON, "class.jsonl")
    with playing(*SHARED, "--labels", "class.jsonl", "--model", "missing.pt", links=2) as (link, own_link):
        one, other = visit(link), visit(link)
        edit(one, "- subject.cy < object.cy", "- subject.cy < object.cy - 100")
        says(one, "Broke", "#scores")
        row = vrd_rules.evaluate("class.jsonl", saved(one, "rules")).rows["riding"]
        for cell, key in ((1, "precision"), (2, "recall")):
            says(one, f"{row[key]:.2f}", f"#scores tr:has-text('riding') td >> nth={cell}")
        one.click("#compare")
        says_no_more(one, "Broke", "#scores")
        edit(one, " - 100", " ")
        one.click("#mended button:has-text('two cyclists')")
        expect(one.locator("#scene")).to_have_value("two cyclists")

        one.click("#relations .wrong")
        says(one, "kept in this browser", "#saved")
        edit(one, "predicate: near", "predicate: secret")
        one.set_input_files("#file", BUS)
        expect(one.locator("#scene")).to_have_value("bus.jpg")
        assert records(saved(one, "labels").read_text())[1]["wrong"]
        other.reload()
        says(other, "15 labelled", "#scores")
        other.select_option("#scene", "two cyclists")
        expect(other.locator("#relations .right[aria-pressed=true]")).to_have_count(2)
        assert "secret" not in other.content() and "bus.jpg" not in other.content()

        change = {"image": "lunch", "record": None}
        assert ask(link, "/api/label", change)[0] == 403 and Path("class.jsonl").read_text() == LESSON.read_text()
        assert ask(own_link, "/api/label", change)[0] == 200 and "lunch" not in Path("class.jsonl").read_text()
        assert Path("class_before.jsonl").read_text() == LESSON.read_text()


def test_a_labels_file_keeps_all_that_it_had_and_what_others_add_meanwhile(cli):
    earlier = [{"image": "a.jpg", "note": "mine", **RECORD}, {"image": "b.jpg", "error": "damaged"}]
    (path := Path("mine.jsonl")).write_bytes(before := json.dumps(earlier, indent=1).encode("utf-16"))
    labels = LabelFile(path, [])
    labels.save("a.jpg", {"width": 10})
    with path.open("a") as file:
        file.write(json.dumps({"image": "c.jpg", **RECORD}) + "\n")
    labels.save("d.jpg", RECORD)
    with pytest.raises(VrdError, match="names object 7"):
        labels.save("d.jpg", {"relations": [{"subject": 7, "predicate": "p"}]})
    now = records(path.read_text())
    assert now[:2] == [{**earlier[0], "width": 10}, earlier[1]] and [r["image"] for r in now[2:]] == ["c.jpg", "d.jpg"]
    assert [copy.read_bytes() for copy in Path().glob("mine_before*")] == [before]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("mine.jsonl", "my notes", "expected scene records"),
        ("mine.jsonl", '{"images": []}', 'needs "objects"'),
        ("mine.jsonl", 2 * f"{json.dumps({'image': 'a.jpg', **RECORD})}\n", "of its own"),
        ("mine.yaml", "rules: []", "must end in .jsonl"),
    ],
)
def test_a_file_that_holds_something_else_is_refused_and_left_alone(cli, name, content, cause):
    Path(name).write_text(content)
    status, _, errors = cli("play", "--labels", name, "--no-browser", "--port", 0)
    assert status == 2 and cause in errors and Path(name).read_text() == content
