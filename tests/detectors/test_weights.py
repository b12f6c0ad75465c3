import hashlib
import pickle
import socket
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from tests.helpers import BUS, ZIDANE, python, records
from vrd_rules import ModelError, Pipeline
from vrd_rules.models.detectors import weights, yolo_process


@pytest.fixture
def release(monkeypatch, tmp_path):
    """A local stand-in for the release page, and an empty cache."""
    Path("release").mkdir()
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "release")) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setattr(weights, "RELEASE_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("VRD_RULES_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("YOLO_OFFLINE", "false")
        yield tmp_path / "release"
        server.shutdown()


def test_weights_download_once_into_the_cache(release):
    (release / "yolo11n.pt").write_bytes(b"PK weights")
    path = weights.official_weights("yolo11n.pt")
    (release / "yolo11n.pt").unlink()
    assert weights.official_weights("yolo11n.pt") == path == Path("cache/yolo11n.pt").resolve()
    assert path.read_bytes() == b"PK weights"


def test_a_proxys_page_is_not_cached(release):
    (release / "yolo11n.pt").write_text("<html>blocked</html>")
    with pytest.raises(weights.NotDownloaded, match="not a checkpoint"):
        weights.official_weights("yolo11n.pt")
    assert not Path("cache/yolo11n.pt").exists()


def test_without_ultralytics_the_default_is_the_official_export_and_is_checked(release, monkeypatch, yolo):
    official = yolo_process.export_onnx(yolo, 0.25)
    monkeypatch.setitem(weights.SHA256, "yolo11n.onnx", hashlib.sha256(official).hexdigest())
    monkeypatch.setitem(sys.modules, "ultralytics", None)
    served, cached = release / "yolo11n.onnx", Path("cache/yolo11n.onnx")
    served.write_bytes(other := official.replace(b"'person'", b"'parson'"))
    with pytest.raises(ModelError, match="the answer had the wrong SHA-256"):
        Pipeline(model="yolo11n")
    assert not cached.exists()

    served.write_bytes(official)
    Path("yolo11n.onnx").write_text("the user's own file, which only --model may choose")
    scene = pickle.loads(pickle.dumps(Pipeline()))(BUS)
    assert (scene.detector, "person" in scene.objects.labels) == ("yolo11n.onnx", True)
    Path("yolo11n.onnx").unlink()
    for name in (None, "yolo11n.onnx", cached):
        cached.write_bytes(other)
        assert Pipeline(model=name).detector.labels[0] == "person"

    cached.write_bytes(other)
    served.unlink()
    with pytest.raises(ModelError, match="is cached with the wrong SHA-256"):
        Pipeline(model="yolo11n.onnx")


def test_a_silent_server_is_given_up_on(release, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setattr(weights, "RELEASE_URL", f"http://127.0.0.1:{silent.getsockname()[1]}")
        monkeypatch.setattr(weights, "PATIENCE_S", 0.2)
        with pytest.raises(weights.NotDownloaded, match="no answer"):
            weights.official_weights("yolo11n.pt")


def test_offline_does_not_try_and_a_named_model_is_not_replaced(release, monkeypatch):
    (release / "yolo11n.pt").write_bytes(b"PK weights")
    monkeypatch.setenv("YOLO_OFFLINE", "true")
    with pytest.raises(ModelError, match="YOLO_OFFLINE is set"):
        Pipeline(model="yolo11n")


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("yolo26n", "yolo26n.pt"),
        ("yolov5s.pt", "yolov5su.pt"),
        ("rtdetr-l.pt", "rtdetr-l.pt"),
        ("best.pt", None),
        ("a/yolo11n.pt", None),
    ],
)
def test_official_names(name, file):
    assert weights.official_name(name) == file


def test_without_yolo_weights_the_hugging_face_model_stands_in():
    done = python("-m", "vrd_rules", ZIDANE, "--json")
    (record,) = records(done.stdout)
    assert record["detector"] == "facebook/detr-resnet-50"
    assert "wearing" in [relation["predicate"] for relation in record["relations"]]
    assert "yolo11n.pt is not cached" in done.stderr.splitlines()[0]
    assert Path("zidane_relations.png").exists()

    with socket.create_server(("127.0.0.1", 0)) as hub:  # now that it is cached, the hub must not be asked
        endpoint = f"http://127.0.0.1:{hub.getsockname()[1]}"
        again = python("-m", "vrd_rules", BUS, "--model", record["detector"], "--no-figure", HF_ENDPOINT=endpoint)
        hub.setblocking(False)
        with pytest.raises(BlockingIOError):
            hub.accept()
    assert (again.returncode, again.stderr) == (0, "")
