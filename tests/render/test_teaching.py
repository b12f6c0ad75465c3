import io
from pathlib import Path

import pytest
from matplotlib.figure import Figure
from PIL import Image

import vrd_rules
from tests.helpers import BUS, SIZE, ZIDANE, objects, random_objects
from vrd_rules.render.shapes import SHADE, Text
from vrd_rules.render.side_by_side import side_by_side
from vrd_rules.render.steps import steps
from vrd_rules.samples import DRAWN_SCENES

DRAWN = DRAWN_SCENES["a rider and a walker"]
SCENE = vrd_rules.load_rules().apply(DRAWN, SIZE)


def words(drawing):
    return "\n".join(shape.text for shape in drawing.shapes if isinstance(shape, Text))


def test_the_steps_go_from_the_photo_through_each_condition_to_the_result():
    pages = [words(drawing) for drawing, _ in steps(SCENE)]
    assert pages[0].startswith("1. The photo") and pages[1].startswith("2. The objects") and "2 relations" in pages[-1]
    walker = [page for page in pages if "person 2 riding bicycle 3?" in page]
    assert [page.count("\u2713") + page.count("\u2717") for page in walker] == [1, 2, 3, 4, 5, 5]
    assert "dx = 115" in walker[2] and "115 < 95" in walker[2] and "No: 2 conditions fail" in walker[-1]


@pytest.mark.parametrize("count", [0, 1, 300])
def test_any_number_of_objects_gives_a_short_animation_whose_text_fits(count):
    scene = vrd_rules.load_rules().apply(random_objects(0, count, ["person", "horse", "cup"]), SIZE)
    drawings = [drawing for drawing, _ in steps(scene)]
    texts = [(shape.rect, drawing) for drawing in drawings for shape in drawing.shapes if isinstance(shape, Text)]
    assert 3 <= len(drawings) < 130 and all(rect.right <= d.width and rect.bottom <= d.height for rect, d in texts)


def test_steps_and_compare_from_the_command_line(cli, yolo):
    status, out, _ = cli(ZIDANE, "--model", yolo, "--steps", "out.gif", "--compare", "matlab", "-o", "both.svg")
    assert status == 0 and "rules default" in out and "rules matlab" in out and Image.open("out.gif").n_frames > 10
    assert "matlab: " in Path("both.svg").read_text()
    assert cli(ZIDANE, BUS, "--steps", "out.gif")[0] == cli(ZIDANE, "--steps", "out.png")[0] == 2


def test_a_comparison_shades_what_only_one_side_says():
    other = vrd_rules.load_rules("matlab").apply(DRAWN, SIZE)
    shaded = [shape for shape in side_by_side(SCENE, other).shapes if getattr(shape, "fill", None) == SHADE]
    assert len(shaded) == len({r.numbered for r in SCENE.relations} ^ {r.numbered for r in other.relations}) == 4


def test_plot_draws_into_the_given_axes_in_pixel_coordinates_with_plain_text():
    figure, scene = (
        Figure(),
        vrd_rules.load_rules().apply(objects((r"$\x$", 10, 90, 90, 200), ("b", 95, 90, 190, 200)), SIZE),
    )
    untouched, ax = figure.subplots(1, 2)
    assert scene.plot(ax=ax) is ax and ax.get_ylim() == (480, 0) and not untouched.patches
    assert {text.get_text() for text in ax.texts} >= {r"$\x$ 0", "b 1"}
    assert any(getattr(p, "get_xy", tuple)() == pytest.approx((10, 90), abs=1) for p in ax.patches)
    figure.savefig("out.png")  # mathematics would fail here


def test_jupyter_shows_the_figure():
    assert Image.open(io.BytesIO(SCENE._repr_png_())).size == Image.open(SCENE.save("a.png")).size
