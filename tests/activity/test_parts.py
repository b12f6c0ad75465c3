import math
from pathlib import Path

import numpy as np
import pytest

from tests.helpers import objects, python
from vrd_rules import InputError
from vrd_rules.activity.classifier import Classifier
from vrd_rules.activity.clip_table import read_examples
from vrd_rules.activity.kernel import definite_projection, string_kernel, warped_distances
from vrd_rules.activity.people import main_people

CLEAN = "clip,label,group\na.avi,hug,1\nsub/b.avi,push,2\nc.avi,hug,1\n"


def test_warping_ignores_pace_and_sums_what_differs():
    slow, quick, other = np.array([[0, 0, 1, 2], [0, 1, 2, 2], [0, 1, 2, 4]], dtype=float)[..., None]
    assert warped_distances(np.array([slow]), np.array([quick, other])).tolist() == [[0, 4]]


def test_eq_24():
    assert string_kernel(np.array([[[2.0]], [[30.0]]]), np.array([2.0, 10.0])).item() == pytest.approx(math.exp(-2))


def test_an_indefinite_kernel_is_made_semi_definite():
    kernel = np.array([[1, 0.9, 0], [0.9, 1, 0.9], [0, 0.9, 1]])
    assert (
        np.linalg.eigvalsh(kernel).min() < -0.2
        and np.linalg.eigvalsh(kernel @ definite_projection(kernel)).min() > -1e-9
    )


def test_eq_25_weighs_votes_and_not_margins():
    voters = Classifier({}, {}, None, None, None, weights=np.array([0.25, 0.35, 0.4]))
    assert voters.votes(np.array([[[0.1, 0], [0.1, 0], [0, 9]]]))[0] == pytest.approx([0.6, 0.4], abs=1e-4)


@pytest.mark.parametrize("direction", [1, -1])
def test_the_actor_comes_first_through_a_miss_and_beside_a_bystander(direction):
    def person(x, height=200):
        return "person", 400 + direction * x - 30, 300 - height, 400 + direction * x + 30, 300

    frames = [objects(person(-200 + 15 * n), person(250, 70), *[person(0)] * (n != 4)) for n in range(9)]
    (actor, partner), found = main_people(frames)
    assert found == direction and actor.middles[0] == 400 - 200 * direction and set(partner.middles) == {400}


def test_people_who_stand_aside_or_further_back_are_left_out():
    behind, aside = ("person", 300, 0, 360, 200), ("person", 700, 100, 760, 300)
    frames = [objects(behind, aside, *(("person", x, 100, x + 60, 300, 0.9) for x in (20 * n, 220))) for n in range(8)]
    assert [track.middles[0] for track in main_people(frames)[0]] == [30, 250]
    assert len(main_people([objects(behind, aside)] * 8)[0]) == 1


@pytest.fixture
def table():
    Path("sub").mkdir()
    for name in ("a.avi", "sub/b.avi", "c.avi"):
        Path(name).touch()

    def read(text, encoding="utf-8"):
        Path("labels.csv").write_bytes(text.encode(encoding))
        return read_examples(Path("labels.csv"), need_groups=True)

    return read


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\n", "\r\n").replace(",", ";"), "utf-8-sig"),
        (CLEAN.replace(",", "\t"), "utf-16"),
        ("sep=,\nMy clips, spring\n,,\n" + CLEAN.replace("\n", "\r\r") + ",,", "utf-8"),
        ('Group, Note, Label, Clip\n01,,hug,a.avi\n2,"x, y",push,sub\\b.avi\n1.0,, HUG , "c.avi"', "utf-8"),
    ],
)
def test_a_table_as_a_spreadsheet_saves_it(table, text, encoding):
    assert table(text, encoding) == table(CLEAN)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.partition("\n")[2], "the headings clip, label and group"),
        (CLEAN.replace("push,2", "push,"), ":3: no group"),
        (CLEAN.replace("push,2", "push,#N/A"), ":3: '#N/A' is no group"),
        (CLEAN.replace("push,2", "NaN,2"), ":3: 'NaN' is no label"),
        (CLEAN.replace("c.avi", "d.avi"), ":4: no such clip"),
        (CLEAN.replace("c.avi", "sub/../a.avi"), "already on line 2"),
        (CLEAN.replace("push", "Hug"), "two labels or more"),
    ],
)
def test_a_bad_table_names_the_cause(table, text, message):
    with pytest.raises(InputError, match=message):
        table(text)


def test_without_the_extra_it_gives_the_install_command():
    hide = "import sys; sys.modules['skimage'] = None; from vrd_rules.cli import run; run()"
    result = python("-c", hide, "activity", "eval", "labels.csv")
    assert result.returncode == 2 and 'pip install ".[activity]"' in result.stderr
