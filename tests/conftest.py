import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.update(YOLO_OFFLINE="true", ORT_DISABLE_TELEMETRY="1")
settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    """Keep the tests out of the user's own cache and ultralytics settings."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"  # one for all workers
    folder.mkdir(exist_ok=True)
    os.environ.update(VRD_RULES_CACHE=str(folder), YOLO_CONFIG_DIR=str(tmp_path_factory.mktemp("ultralytics")))
    return folder


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


_DATA = Path(os.environ.get("VRD_RULES_TEST_DATA", Path(__file__).parents[2] / "shared/data")).resolve()


@pytest.fixture(scope="session")
def data():
    if not _DATA.is_dir():
        pytest.skip("needs the test weights and labels: set VRD_RULES_TEST_DATA to their folder")
    return _DATA


@pytest.fixture(scope="session")
def yolo(data):
    return data / "models/yolo11n.pt"


@pytest.fixture(scope="session")
def pipeline(yolo, cache):
    from vrd_rules import Pipeline

    return Pipeline(model=yolo)


@pytest.fixture
def cli(capsys):
    """Run the command line in this process; returns its status, output and errors."""
    from vrd_rules.cli import main

    def run(*arguments):
        capsys.readouterr()
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run
