from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import vrd_rules
from tests.helpers import BUS, ZIDANE, objects, python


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
