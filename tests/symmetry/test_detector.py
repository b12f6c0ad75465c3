from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

import vrd_rules
from tests.helpers import BUS, python, records
from tests.symmetry.drawn import mirror_shape, picture, rectangle, still_life
from vrd_rules.models.symmetry.merging import dominant_set, overlap_table

SYMMETRY = vrd_rules.Pipeline(model="symmetry")


@pytest.mark.parametrize("degrees", range(0, 180, 11))
def test_a_drawn_axis_is_found_within_two_degrees(degrees):
    corners = mirror_shape(np.random.default_rng(degrees + 500), 300 + 250j, 150, np.radians(degrees))
    x1, y1, x2, y2, _ = SYMMETRY(picture(corners, noise=degrees % 9)).objects.axes[0]
    along = complex(x2 - x1, y2 - y1)
    assert abs(np.degrees(np.angle((along / 1j / np.exp(1j * np.radians(degrees))) ** 2))) / 2 < 2
    assert abs(((300 + 250j - complex(x1, y1)) / along).imag * abs(along)) < 4


@pytest.mark.parametrize("seed", [1, 2, 3, 5])
def test_each_drawn_shape_is_one_object_with_its_mask(seed):
    pixels, boxes = still_life(seed)
    objects = SYMMETRY(pixels).objects
    assert (
        len(objects) == len(boxes) and overlap_table(boxes, objects.boxes).max(axis=1).min() > 0.65
    )  # thin tips are lost
    found, drawn = np.array(Image.fromarray(objects.masks.any(axis=0)).resize((640, 480))), pixels.mean(axis=2) < 180
    assert (found & drawn).sum() / (found | drawn).sum() > 0.85


def test_the_general_rules_work_on_its_objects():
    table = [(120, 200), (520, 200), (520, 420), (490, 420), (490, 240), (150, 240), (150, 420), (120, 420)]
    scene = SYMMETRY(picture(table, rectangle(160, 100, 220, 200), rectangle(340, 330, 430, 420)))
    assert {(r.predicate, round(r.subject.box[0], -1)) for r in scene.relations} >= {("on", 160), ("under", 340)}


def test_a_skin_coloured_oval_on_top_makes_a_person():
    def labels(colour):
        image = Image.fromarray(picture(rectangle(260, 150, 380, 440)))
        ImageDraw.Draw(image).ellipse((285, 60, 355, 155), colour)
        return set(SYMMETRY(image).objects.labels)

    assert "person" in labels((214, 160, 130)) and labels((90, 160, 214)) == {"object"}


@pytest.mark.parametrize(
    "pixels", [picture(), picture(noise=4), picture()[:1, :1], picture(noise=99)[:2]], ids=range(4)
)
def test_a_blank_photo_gives_no_objects(pixels):
    assert SYMMETRY(pixels).to_dict()["objects"] == []


def test_a_dominant_set_leaves_out_the_loosely_tied_node():
    affinity = np.array([[1, 0.9, 0.9, 0.1], [0.9, 1, 0.9, 0.1], [0.9, 0.9, 1, 0.1], [0.1, 0.1, 0.1, 1]])
    assert dominant_set(affinity) == pytest.approx([1 / 3] * 3 + [0], abs=1e-6)


def test_street_photos_are_covered_and_the_result_is_seeded(data):
    scenes = list(vrd_rules.read_scenes(data / "penn_fudan/truth.jsonl"))[::8]
    found = list(SYMMETRY.map(data / "penn_fudan" / scene.image for scene in scenes))
    covered = [
        overlap_table(a.objects.boxes, b.objects.boxes).max(axis=1) >= 0.5 for a, b in zip(scenes, found, strict=True)
    ]
    assert np.concatenate(covered).mean() > 0.6 and SYMMETRY(found[3].image).to_dict() == found[3].to_dict()


def test_the_record_has_axes_best_first_and_the_steps_show_the_stages(cli):
    status, out, _ = cli(BUS, "--model", "symmetry", "--json", "--steps", "steps.gif")
    (record,) = records(out)
    scores = [axis[4] for axis in record["axes"]]
    assert status == 0 and len(scores) >= 3 and scores == sorted(scores, reverse=True)
    assert vrd_rules.Scene.from_dict(record).to_dict() == record and Path("steps.gif").exists()
    scene = SYMMETRY(BUS)
    assert [title for title, *_ in scene.objects.notes.steps(scene.pixels)][::4] == ["Edge patches", "Masks"]


def test_the_core_needs_neither_library_and_the_error_names_the_extra():
    hide = "import sys; sys.modules['skimage'] = sys.modules['cv2'] = None; from vrd_rules.cli import run; run()"
    result = python("-c", hide, BUS, "--model", "symmetry")
    assert result.returncode == 2 and 'pip install ".[symmetry]"' in result.stderr
