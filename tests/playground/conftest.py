import re
import subprocess
import sys
from contextlib import contextmanager

import pytest


@contextmanager
def playing(*arguments):
    command = [sys.executable, "-m", "vrd_rules", "play", "--no-browser", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def url(cache):
    """A playground whose detector cannot be had, as in a classroom without a network."""
    with playing("--model", "missing.pt") as address:
        yield address


@pytest.fixture
def url_with_photo(yolo, pipeline):
    from tests.helpers import ZIDANE

    with playing(ZIDANE, "--model", yolo, "--rules", "default") as address:
        yield address
