"""Arrows, tags and looks on the photo."""

import math
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

import vrd_rules
from tests.helpers import SIZE, objects, random_objects
from vrd_rules import Objects, Scene
from vrd_rules.data.body import KEYPOINTS
from vrd_rules.data.relations import Row
from vrd_rules.render.export import rasterise
from vrd_rules.render.figure import lay_out
from vrd_rules.render.looks import looks_of, shared_looks
from vrd_rules.render.measurements import MARK
from vrd_rules.render.photo_panel import photo_panel
from vrd_rules.render.shapes import Arrow, Box, Line, Picture, Rect, Tag, Text
from vrd_rules.render.steps import steps

AREA = Rect(0, 0, *SIZE)
POINTS = {"nose": (200, 80), "left_shoulder": (230, 130), "right_shoulder": (170, 130), "left_elbow": (270, 190)}
POINTS |= {"left_wrist": (330, 200), "left_hip": (220, 270), "right_hip": (180, 270), "left_knee": (260, 330)}
BODY = [(*POINTS[name], 0.9) if name in POINTS else (0, 0, 0) for name in KEYPOINTS]
REACHING = objects(("person", 140, 50, 360, 440), ("cup", 345, 185, 375, 220)).with_columns(
    keypoints=[BODY, np.zeros((17, 3))]
)


def panel(things, *rows, kind=object):
    scene = Scene.of(things, SIZE, [Row(*row) for row in rows])
    shapes = photo_panel(scene, AREA, scene.relations, looks_of(scene, scene.relations))[0]
    return [shape for shape in shapes if isinstance(shape, kind)]


def within(point, box):
    return Rect(*box).nearest(point) == point


def grid(count, **columns):
    boxes = [(x := 20 + 105 * (n % 6), y := 40 + 85 * (n // 6), x + 50, y + 40) for n in range(count)]
    return Objects(boxes, ["cup"] * count, **columns)


def pairs_of(things, **about):
    return Scene.of(things, SIZE, [Row(n, "near", n + 1) for n in range(0, len(things), 2)], **about)


def test_arrows_end_at_the_edge_or_the_contact_and_not_on_the_pizza():
    table, pizza, cup = (60, 240, 600, 470), (260, 310, 400, 400), (470, 300, 510, 350)
    things = objects(("table", *table), ("pizza", *pizza), ("person", 240, 30, 400, 260), ("cup", *cup))
    on, sitting = panel(things, (2, "sitting at", 0, 0.9), (3, "on", 0, 0.8), kind=Arrow)
    assert within(sitting.start, things[2].box) and sitting.end[1] == pytest.approx(table[1])
    assert within(on.start, cup) and within(on.end, table) and 0 < on.end[1] - cup[3] < 30


def test_an_arrow_goes_on_to_a_mask():
    masks = np.zeros((2, 480, 640), bool)
    masks[1, 200:280, 400:500] = True
    things = objects(("a", 50, 200, 150, 280), ("b", 300, 200, 500, 280)).with_columns(masks=masks)
    assert 400 <= panel(things, (0, "near", 1), kind=Arrow)[0].end[0] < 410


def test_an_arrow_into_a_zone_is_at_the_foot():
    rules = vrd_rules.parse_rules("extends: default\nzones: {bay: [[100, 300], [600, 300], [600, 470], [100, 470]]}")
    scene = rules.apply(objects(("person", 300, 60, 380, 380)), SIZE)
    assert 380 < panel(scene.objects, (0, "in", 1), kind=Arrow)[0].end[1] < 410


def test_a_pair_has_one_arrow_with_all_its_predicates_and_a_fact_is_beside_the_name():
    rows = (0, "holding", 1, 0.9), (0, "drinking from", 1, 0.8), (0, "standing", None, 0.7)
    (arrow,), tags = panel(REACHING, *rows, kind=Arrow), {t.text: t.rect for t in panel(REACHING, *rows, kind=Tag)}
    assert tags.keys() == {"holding, drinking from", "standing", "person 0", "cup 1"}
    assert math.dist(arrow.start, tags["holding, drinking from"].nearest(arrow.start)) < 30
    assert Rect.around(tags["person 0"].centre, 150, 60).overlaps(tags["standing"])


def test_a_related_person_has_a_skeleton_and_the_arrow_comes_from_the_hand():
    (arrow,) = panel(REACHING, (0, "holding", 1), kind=Arrow)
    assert math.dist(arrow.start, POINTS["left_wrist"]) < 35 and arrow.end[0] == pytest.approx(345)
    drawn = {tuple(map(round, p)) for line in panel(REACHING, (0, "holding", 1), kind=Line) for p in line.points}
    assert POINTS["left_knee"] in drawn and (0, 0) not in drawn
    assert not panel(REACHING, kind=Line)


def test_tags_keep_off_small_objects():
    small = [("cup", 200 + 30 * n, 176 + 28 * (n % 2), 220 + 30 * n, 198 + 28 * (n % 2)) for n in range(4)]
    things = objects(("dining table", 200, 200, 560, 420), *small)
    tags = panel(things, *((n, "on", 0) for n in range(1, 5)), kind=Tag)
    assert len(tags) == 9 and not any(tag.rect.overlaps(Rect(*cup[1:])) for tag in tags for cup in small)


def test_objects_in_no_relation_recede_and_a_busy_photo_is_dimmed_around_the_rest():
    scene = Scene.of(grid(14), SIZE, [Row(0, "near", 1)], pixels=np.full((480, 640, 3), 200, np.uint8))
    shapes = photo_panel(scene, AREA, scene.relations, looks_of(scene, scene.relations))[0]
    sizes = {shape.text: shape.size for shape in shapes if isinstance(shape, Tag)}
    widths = {round(s.rect.left): s.line_width for s in shapes if isinstance(s, Box) and s.rect.top < 50}
    assert sizes["cup 2"] < sizes["cup 1"] and widths[230] < widths[125] / 2
    (photo,) = (shape.rect for shape in lay_out(scene).shapes if isinstance(shape, Picture))
    pixels, scale = np.asarray(rasterise(lay_out(scene))), photo.width / SIZE[0]
    related, other = (pixels[int(photo.top + 74 * scale), int(photo.left + x * scale), 0] for x in (26, 446))
    assert related == 200 and other < 160


def test_twenty_four_listed_objects_have_twenty_four_looks():
    shapes = lay_out(scene := pairs_of(grid(24))).shapes
    tags = {(s.text, s.fill, s.border) for s in shapes if isinstance(s, Tag) and not s.is_round}
    assert len(tags) == len({tag[1:] for tag in tags}) == 24  # and so the same in both panels
    assert len({look.strokes for look in looks_of(scene, scene.relations).values()}) == 24


def test_a_track_keeps_its_look_and_shares_it_with_no_other():
    def looks(*tracks):
        return looks_of(scene := pairs_of(grid(len(tracks), ids=tracks), frame=1), scene.relations)

    crowd = looks(31, 3, 4, "gate", 59, 12)
    assert len(set(crowd.values())) == 6
    assert looks(12, 3, "gate", 4).items() <= crowd.items()


def test_a_comparison_knows_an_object_by_its_box():
    left, right = pairs_of(grid(16)), pairs_of(grid(30).select(slice(14, 30)))
    one, other = shared_looks(left.relations, right.relations)
    assert (one[14], one[15]) == (other[0], other[1]) and len(set(other.values())) == 16


@pytest.mark.parametrize("seed", range(6))
def test_the_graph_shows_each_object_once_and_no_text_overlaps(seed):
    random, things = np.random.default_rng(seed), random_objects(seed, 3 + 4 * seed, ["cup", "a long label " * 5])
    ends = random.integers(len(things), size=(12, 2)).tolist()
    scene = Scene.of(things, SIZE, [Row(a, "very " * seed + "near", None if a == b else b) for a, b in ends])
    drawing = lay_out(scene, graph=True)
    texts = [shape for shape in drawing.shapes if isinstance(shape, Text) and shape.rect.left > 870]
    assert sum(isinstance(t, Tag) and not t.is_round for t in texts) == len(np.unique(ends))
    assert sum(isinstance(t, Tag) and t.is_round for t in texts) == len(np.unique(ends, axis=0))
    assert not any(a.rect.overlaps(b.rect) for a, b in combinations(texts, 2))
    assert all(text.rect.right <= drawing.width and text.rect.bottom <= drawing.height for text in texts)
    assert scene.save("a.svg", graph=True, compare=replace(scene, relations=scene.relations.take([0]))).exists()


@pytest.mark.parametrize("reference", ["", "reference_size: 100\n"])
def test_the_steps_mark_the_body_points_that_a_condition_measures(reference):
    when = ["angle(subject.left_shoulder, subject.left_elbow, subject.left_wrist) < 180", "known(subject.left_ear)"]
    rules = vrd_rules.parse_rules(f"{reference}rules: [{{predicate: bent, subject: person, when: {when}}}]")
    angle, unknown = [drawing.shapes for drawing, _ in steps(rules.apply(REACHING, SIZE))][2:4]
    photo = next(shape.rect for shape in angle if isinstance(shape, Box))
    dots = [np.mean(s.points[1:], axis=0) for s in angle if isinstance(s, Line) and s.fill == MARK]
    expected = [POINTS[f"left_{part}"] for part in ("elbow", "shoulder", "wrist")]
    assert (np.array(dots) - photo[:2]) * SIZE[0] / photo.width == pytest.approx(np.array(expected), abs=0.1)
    assert "subject.left_ear is unknown" in [shape.text for shape in unknown if isinstance(shape, Tag)]


@pytest.mark.parametrize("cut", [{"top": 1}, {"only": "riding"}])
def test_the_steps_keep_to_the_shortlist(cut):
    rules = vrd_rules.parse_rules(
        "rules:\n- {predicate: riding, subject: person, object: horse, when: gap < 1, base: 3}\n"
        "- {predicate: near, subject: any, object: any, when: gap < 900, base: 1}"
    )
    things = objects(("person", 212, 40, 330, 301), ("horse", 150, 160, 471, 440), ("person", 520, 90, 600, 400))
    scene = vrd_rules.Pipeline.for_given(rules, **cut).relate(Scene.of(things, SIZE))
    titles = {drawing.shapes[0].text.partition(": ")[2] for drawing, _ in steps(scene)}
    assert titles == {"", "person 0 riding horse 1?", "person 2 riding horse 1?", "1 relation"}
