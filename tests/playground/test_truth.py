"""The page says what the command line says."""

import io
import json
import math
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.helpers import ROOT
from tests.playground.hands import box, drag, edit, saved, says, says_no_more
from vrd_rules import Pipeline, parse_rules
from vrd_rules.playground.answers import relate
from vrd_rules.playground.sightings import Viewer


def test_it_agrees_with_the_command_line_for_every_preset_and_an_edited_conf(visit, url_with_photo, photo, yolo, cli):
    page, counts = visit(url_with_photo), set()

    def agree():
        printed = cli(photo, "--rules", saved(page, "rules"), "--model", yolo, "--no-figure")[1]
        rows = [f"{sentence} {score}" for score, sentence in re.findall(r"(?m)^  (\d\.\d\d)  (.*)", printed)]
        expect(page.locator("#relations .sentence")).to_have_text(rows)
        expect(page.locator(".box")).to_have_count(count := int(re.search(r"(\d+) objects?", printed)[1]))
        counts.add(count)

    for name in reversed(page.locator("#preset option").all_inner_texts()):
        before = page.inner_text("#text")
        page.select_option("#preset", name)
        expect(page.locator("#text")).not_to_have_text(before, use_inner_text=True)
        agree()
    edit(page, "faint_conf: 0.15", "faint_conf: 0.05"), agree()
    edit(page, "conf: 0.25", "conf: 0.05"), agree()
    assert len(counts) >= 3


@pytest.mark.parametrize(
    ("model", "options", "rules"),
    [
        (
            "yolo11n-seg.pt",
            {},
            "rules: [{predicate: at, subject: any, object: any, when: 'touch(subject, object) > 0'}]",
        ),
        ("yolo11n.pt", {"pose": "yolov8n-pose.pt"}, "extends: default"),
        ("yolo11n.pt", {"conf": 0.6}, "extends: default\nzones: {left: [[0, 0], [0.5, 0], [0.5, 1], [0, 1]]}"),
    ],
    ids=["masks", "pose", "conf"],
)
def test_a_stored_sighting_gives_what_the_models_give(data, photo, model, options, rules):
    options = {key: data / "models" / value if key == "pose" else value for key, value in options.items()}
    pipeline = Pipeline(parse_rules(rules), data / "models" / model, **options)
    looked = json.loads(json.dumps(Viewer(lambda: pipeline, options.get("conf")).look(photo, "photo")))
    answer, expected = relate({"rules": rules, "scene": looked}), pipeline(photo).relations
    assert expected and [(r["sentence"], r["score"]) for r in answer["relations"]] == [
        (r.numbered, r.score) for r in expected
    ]


def test_the_why_panel_adds_up_and_confidences_and_scale_are_shown(visit, url_with_photo):
    page = visit(url_with_photo)
    says(page, "from confidence 0.25, or from 0.15 if related. 500 \xd7 400 pixels, measured as 640 \xd7 512", "#about")
    says(page, re.compile(r"person 0 \(0\.\d\d\)"), "#handles")
    page.click("#relations .sentence")
    says(page, "base", "#trials")
    table = page.locator("#trials table").first
    points = sum(map(float, table.locator(".evidence td:first-child").all_inner_texts()))
    detection, score = map(float, re.search(r"detection ([\d.]+).*score ([\d.]+)", table.inner_text(), re.S).groups())
    assert detection < 1 and score == pytest.approx(detection / (1 + math.exp(-points)), abs=0.01)
    assert "--" not in page.inner_text("#trials")
    drag(page, box(page, "person 0"), 20, 0)
    says(page, "Your own boxes now", "#about")


def test_what_can_say_nothing_is_marked(page):
    edit(page, "subject: person", "subject: persn")
    says(page, 'Line 10: the default detector never detects "persn"; did you mean "person"?', "#cautions")
    expect(page.locator(".cm-lintRange-warning")).to_have_text("persn")
    edit(page, "persn", "person\n    duration: 2")
    says(page, 'Line 9: rule "riding" says nothing here, because it needs a video', "#cautions")
    edit(page, "duration: 2", "clip: decides")
    says(page, "because CLIP decides it", "#cautions")
    edit(page, "gap < near_px", "was(gap < near_px)")
    says(page, '"was(gap < near_px)" needs a video', "#cautions")
    edit(page, "    when:", "    when")
    says(page, 'Line 13: a colon is missing after "when"', "#problems")
    page.set_input_files("#file", ROOT / "examples/rider_without_helmet.yaml")
    says(page, 'never detects "helmet"', "#cautions")
    page.select_option("#preset", "default")
    says_no_more(page, "Line", "#cautions")


def test_the_figure_has_the_pages_colours(page):
    tags = page.locator(".tag").evaluate_all("tags => tags.map(tag => tag.style.getPropertyValue('--colour'))")
    figure = Image.open(io.BytesIO(saved(page, "figure").read_bytes())).convert("RGB")
    assert figure.width > 1000
    scale = 840 / 640
    for colour, (x, y) in zip(tags, [(130, 120), (40, 400), (370, 260), (620, 400)], strict=True):  # on each box's side
        across = {figure.getpixel((round(24 + x * scale) + dx, round(62 + y * scale))) for dx in range(-4, 5)}
        assert tuple(bytes.fromhex(colour[1:])) in across
