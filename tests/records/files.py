"""Writing small inputs, and reading what the command line makes of them."""

import json
from pathlib import Path

from PIL import Image

from tests.helpers import records


def write(name, content=(640, 480)):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    if name.endswith((".jpg", ".png")):
        Image.new("RGB", content).save(name)
    elif isinstance(content, list | dict):
        Path(name).write_text(json.dumps(content))
    else:
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def read(cli, *arguments):
    """Return each record's objects."""
    status, out, err = cli(*arguments, "--no-figure", "--json")
    assert status == 0, err
    return [record["objects"] for record in records(out)]


def refusal(cli, *arguments):
    status, _, err = cli(*arguments, "--no-figure")
    assert status != 0
    return err


def column(objects, key):
    return [item.get(key) for item in objects]
