import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import vrd_rules
from tests.helpers import BUS, ZIDANE, objects, python
from vrd_rules.samples import DRAWN_SCENES


def test_every_kind_of_source_gives_the_same_scene(pipeline):
    expected = pipeline(BUS)
    assert expected.objects.labels.count("person") >= 3
    assert (expected.detector, expected.width, expected.height) == ("yolo11n.pt", 810, 1080)
    for source in (str(BUS), BUS.read_bytes(), Image.open(BUS), np.array(Image.open(BUS))):
        assert pipeline(source).relations == expected.relations


def test_one_pipeline_serves_several_threads(pipeline):
    def work(index):
        scene = pipeline([BUS, ZIDANE][index % 2])
        return scene.to_dict(explain=True), scene.save(f"{index}.png").read_bytes()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(8))) == [work(0), work(1)] * 4


@pytest.mark.parametrize(
    ("conf", "labels"), [(None, ("person", "cup")), (0.25, ("person",)), (0.1, ("person", "cup", "kite"))]
)
def test_a_faint_detection_stays_only_if_a_rule_supports_it(conf, labels):
    def detector(pixels):
        return objects(
            ("person", 200, 50, 330, 430, 0.9), ("cup", 300, 190, 335, 230, 0.2), ("kite", 335, 50, 400, 90, 0.2)
        )

    assert vrd_rules.detect(np.zeros((480, 640, 3), np.uint8), model=detector, conf=conf).objects.labels == labels


def test_a_label_that_the_detector_lacks_gets_a_notice(yolo, caplog):
    vrd_rules.Pipeline(vrd_rules.parse_rules("rules: [{predicate: p, subject: helmet}]"), yolo)
    assert 'yolo11n.pt never detects "helmet"' in caplog.text


HOST_CHECK = """
import logging, os, sys
before = dict(os.environ)
import vrd_rules
vrd_rules.load_rules, vrd_rules.Pipeline
assert not {"torch", "matplotlib", "onnxruntime"} & set(sys.modules) and dict(os.environ) == before
sys.addaudithook(lambda event, _: event.startswith(("socket.", "subprocess.")) and print(event))
vrd_rules.detect(sys.argv[1], model=sys.argv[2]).save("out.png")
assert not {"torch", "ultralytics", "cv2", "matplotlib.pyplot"} & set(sys.modules)
assert dict(os.environ) == {**before, "ORT_DISABLE_TELEMETRY": "1"} and not logging.getLogger().handlers
"""


def test_a_warm_run_leaves_the_host_alone_and_uses_neither_torch_nor_network(pipeline, yolo):
    done = python("-c", HOST_CHECK, BUS, yolo)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert [path.name for path in Path().iterdir()] == ["out.png"]


def seen(*items, rules="default"):
    return vrd_rules.detect(np.zeros((480, 640, 3), np.uint8), rules, lambda _: objects(*items)).objects


ADULT, JAR = ("person", 200, 40, 340, 440, 0.9), ("bottle", 400, 200, 460, 320, 0.7)


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        pytest.param(ADULT, ("person", 205, 45, 338, 430, 0.8), 1, id="nearly the same box"),
        pytest.param(ADULT, ("person", 200, 40, 330, 240, 0.3), 1, id="a doubtful upper half"),
        pytest.param(ADULT, ("Man", 205, 45, 338, 330, 0.5), 1, id="two words for a person"),
        pytest.param(JAR, ("cup", 402, 204, 461, 318, 0.5), 1, id="bottle and cup on one jar"),
        pytest.param(ADULT, ("person", 215, 220, 320, 440, 0.7), 2, id="a child before a parent"),
        pytest.param(ADULT, ("horse", 195, 70, 345, 450, 0.6), 2, id="a rider seen from the front"),
        pytest.param(JAR, ("bottle", 430, 200, 490, 320, 0.6), 2, id="two bottles side by side"),
    ],
)
def test_one_thing_is_one_object(first, second, count):
    merged = seen(first, second)
    assert (len(merged), merged[0].label, merged[0].score) == (count, first[0], first[5])
    assert len(seen(first, second, rules=vrd_rules.parse_rules("extends: default\nmerge_twins: no"))) == 2


def test_twins_vote_on_the_box_but_not_in_matlab_or_among_given_boxes(cli):
    twins = ("dog", 100, 100, 200, 200, 0.9), ("dog", 100, 100, 200, 210, 0.6)
    assert seen(*twins)[0].box == (100, 100, 200, 204) and len(seen(*twins, rules="matlab")) == 2
    Path("given.json").write_text(json.dumps(vrd_rules.load_rules().apply(objects(*twins), (640, 480)).to_dict()))
    assert "2 objects" in cli("--detections", "given.json", "--no-figure")[1]


def test_a_rule_file_that_extends_nothing_scores_as_it_always_did():
    rules = vrd_rules.parse_rules("rules: [{predicate: by, subject: person, object: bottle}]")
    (relation,) = rules.apply(objects(ADULT, JAR), (640, 480)).relations
    assert relation.score == pytest.approx(0.8808 * (0.9 * 0.7) ** 0.25, abs=1e-4) and not rules.merge_twins


def test_labels_that_no_rule_covers_get_one_notice(caplog):
    found = objects(ADULT, ("forklift", 0, 0, 90, 90), ("Hardhat", 240, 40, 300, 80), ("clock", 500, 0, 590, 90))
    blank, covering = np.zeros((480, 640, 3), np.uint8), "extends: default\ngroups: {vehicles: [forklift]}"
    vrd_rules.Pipeline(vrd_rules.parse_rules(covering), lambda _: found)(blank)
    assert not caplog.records
    list(vrd_rules.Pipeline(model=lambda _: found).map([blank] * 3, workers=1))
    (notice,) = caplog.messages
    assert 'no rule of default covers: "forklift"; start a file with "extends: default"' in notice


def test_top_and_only_cut_the_list_but_not_the_answers(cli):
    drawn = vrd_rules.load_rules().apply(DRAWN_SCENES["farmyard"], (640, 480))
    Path("s.json").write_text(json.dumps(drawn.to_dict()))

    def shown(*options):
        out = cli("--detections", "s.json", "--no-figure", "--json", *options)[1]
        return [relation["predicate"] for relation in json.loads(out)["relations"]]

    assert shown("--top", 2) == shown()[:2] and len(shown()) > 2
    assert (
        sorted(shown("--only", "Under", "--only", "on")) == ["on", "under"]
        and len(shown("--only", "on", "--top", 1)) == 1
    )
    assert 'did you mean "riding"' in cli("--detections", "s.json", "--only", "ridng")[2]
    assert cli("--detections", "s.json", "--top", 0)[0] == 2
    scene = vrd_rules.detect(np.zeros((480, 640, 3), np.uint8), model=lambda _: drawn.objects, only="under")
    assert len(scene.relations) == 1 and scene.why_not("person riding horse").found
