from dataclasses import replace

import pytest

import vrd_rules
from tests.helpers import SIZE, objects
from vrd_rules import Objects, Scene
from vrd_rules.data.relations import Row
from vrd_rules.io.writers.english import counted
from vrd_rules.io.writers.forms import Form


def scene_of(labels, *rows):
    return Scene.of(Objects([[0, 0, 9, 9]] * len(labels), labels), SIZE, [Row(*row) for row in rows])


CASES = {
    "No objects were found.": ([],),
    "The picture shows two people and an umbrella. No relations were found.": (["person", "umbrella", "person"],),
    "Two people are riding horses.": (["person", "horse"] * 2, (0, "riding", 1), (2, "riding", 3)),
    "Two people are riding a horse.": (["person", "horse", "person"], (0, "ride", 1), (2, "ride", 1)),
    "A person is holding two knives.": (["Person", "knife", "knife"], (0, "holding", 1), (0, "holding", 2)),
    "A person is holding and eating a hot dog.": (["person", "hot_dog"], (0, "holding", 1), (0, "eating", 1)),
    "A man is holding an umbrella and is under it.": (["man", "umbrella"], (0, "under", 1), (0, "holding", 1)),
    "Two cups and scissors are on a desk. A child is sitting at the desk.": (
        ["cup", "cup", "scissors", "desk", "child"],
        *[(n, "on", 3) for n in range(3)],
        (4, "sitting at", 3),
    ),
    "A person is riding a horse. Another person is feeding the horse and wearing a hat.": (
        ["person", "horse", "person", "hat"],
        *[(0, "riding", 1), (2, "feeding", 1), (2, "wearing", 3)],
    ),
    "Two people are riding horses. A dog is near one of the horses.": (
        ["person", "horse", "person", "horse", "dog"],
        *[(0, "riding", 1), (2, "riding", 3), (4, "near", 3)],
    ),
    "Two sheep are near each other.": (["sheep"] * 2, (0, "near", 1), (1, "near", 0)),
    "Three buses are near one another.": (["bus"] * 3, (0, "near", 1), (1, "near", 2)),
    "Four mice are near other mice.": (["mouse"] * 4, (0, "near", 1), (2, "near", 3)),
    "Skis are to the left of a TV.": (["skis", "tv"], (0, "left of", 1)),
    "Two women are falling. A door is open.": (
        ["woman", "woman", "door"],
        *[(0, "falling", None), (1, "falling", None), (2, "open", None)],
    ),
    "Two workers have no helmet.": (["worker"] * 2, (0, "no_helmet", None), (1, "no_helmet", None)),
    "Two boys carry a box.": (["boy", "boy", "box"], (0, "carries", 2), (1, "carries", 2)),
    "A cat is on the grass.": (["cat", "grass"], (0, "is on", 1)),
    "A b\ufffd[2j is near a c d.": (["b\x1b[2j", "c\nd"], (0, "near", 1)),
}


@pytest.mark.parametrize("caption", CASES)
def test_a_caption(caption):
    assert scene_of(*CASES[caption]).caption() == caption


@pytest.mark.parametrize(
    ("noun", "one", "many"),
    [
        ("wine glass", "a wine glass", "13 wine glasses"),
        ("skis", "skis", "13 pairs of skis"),
        ("broccoli", "broccoli", "broccoli"),
        ("unicycle", "a unicycle", "13 unicycles"),
        ("SUV", "an SUV", "13 SUVs"),
        ("giraffe", "a giraffe", "13 giraffes"),
        ("strawberry", "a strawberry", "13 strawberries"),
        ("bunch of keys", "a bunch of keys", "13 bunches of keys"),
    ],
)
def test_articles_and_plurals(noun, one, many):
    assert (counted(noun, 1), counted(noun, 13)) == (one, many)


def test_zones_and_the_rules_own_symmetric_predicates():
    rules = vrd_rules.parse_rules(
        "zones: {doorway: [[0, 0], [300, 0], [300, 480]], bay 3: [[300, 0], [640, 0], [640, 480]]}\nrules:\n"
        "- {predicate: in, subject: any, object: zones, when: 'inside(subject, object) > 0.9', base: 3}\n"
        "- {predicate: facing, subject: person, object: person, symmetric: true, when: gap < 500, base: 1}"
    )
    scene = rules.apply(objects(("person", 250, 10, 290, 90), ("person", 580, 10, 620, 90)), SIZE)
    assert (
        scene.caption() == "A person is in the doorway. Another person is in bay 3. The people are facing each other."
    )


def test_a_printed_caption_names_its_picture():
    scene = replace(scene_of(["cat", "bed"], (0, "on", 1)), image="a.mp4")
    assert Form("caption").text(scene) == "a.mp4: A cat is on a bed.\n"
    assert Form("caption").text(replace(scene, frame=4)) == "a.mp4, frame 4: A cat is on a bed.\n"
