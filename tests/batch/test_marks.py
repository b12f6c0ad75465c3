"""Marked files stay what their formats' readers expect, and names are found in linear time."""

import json
import os
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import networkx
import numpy as np
import pandas
import pytest
import yaml
from PIL import Image, ImageSequence, PdfParser

import vrd_rules
from tests.helpers import SIZE, objects
from tests.video.clips import write_clip
from vrd_rules.io import outputs
from vrd_rules.io.marks import Mark, read_mark
from vrd_rules.io.outputs import Outputs
from vrd_rules.io.provenance import Provenance
from vrd_rules.io.video import Video
from vrd_rules.render.export import figure_bytes

SCENE = vrd_rules.load_rules("default").apply(objects(("person", 212, 40, 330, 301)), SIZE)
FRAMES = np.random.default_rng(0).integers(0, 255, (3, 32, 32, 3), dtype=np.uint8)


def pixels(path):
    with Image.open(path) as image:
        image.verify()
    with Image.open(path) as image:
        return [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(image)]


def text(content):
    return lambda path: path.write_text(content)


def figure(kind):
    return lambda path: path.write_bytes(figure_bytes(SCENE, kind))


def gif(path):
    first, *rest = map(Image.fromarray, FRAMES)
    first.save(path, save_all=True, append_images=rest, duration=100)


FORMATS = {
    "png": (figure("png"), pixels),
    "JPG": (figure("jpeg"), pixels),
    "gif": (gif, lambda path: (pixels(path), len(list(Video(path))))),
    "svg": (figure("svg"), lambda path: ElementTree.tostring(ElementTree.parse(path).getroot())),
    "pdf": (figure("pdf"), lambda path: len(PdfParser.PdfParser(buf=path.read_bytes()).pages)),
    "mp4": (lambda path: write_clip(path, FRAMES), lambda path: [frame.pixels.tobytes() for frame in Video(path)]),
    "npz": (lambda path: np.savez(path, a=[1]), lambda path: (np.load(path)["a"], zipfile.ZipFile(path).testzip())),
    "yaml": (text("a: 1"), lambda path: yaml.safe_load(path.read_text())),
    "json": (text("[]\n"), lambda path: json.loads(path.read_text())),
    "jsonl": (text('{"a": 1}\n{"a": 2}\n'), lambda path: pandas.read_json(path, lines=True).to_dict()),
    "csv": (text("a,b\n1,2\n"), Path.read_bytes),
    "dot": (text("digraph {}"), lambda path: re.sub("//.*", "", path.read_text()).strip()),
    "graphml": (
        lambda path: networkx.write_graphml(networkx.path_graph(2), path),
        lambda path: list(networkx.read_graphml(path).edges),
    ),
}


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_marked_file_reads_the_same_and_any_edit_shows(suffix):
    (write, read), plain, marked = FORMATS[suffix], Path(f"plain.{suffix}"), Path(f"marked.{suffix}")
    write(plain)
    assert read_mark(plain) is None
    origin = Provenance([plain])
    Outputs().named(marked, origin=origin).write(plain.read_bytes())
    assert read(marked) == read(plain) and read_mark(marked) == Mark(origin.place, origin.content(Path()))
    content = marked.read_bytes()
    assert Outputs().named(marked, origin=origin).write(content).read_bytes() == content  # one mark, not two
    places = {0, len(content) // 2, *range(max(len(content) - 200, 0), len(content))}
    for edited in [content + b"\n", content[:-1], *(content[:n] + b"~" + content[n + 1 :] for n in places)]:
        marked.write_bytes(edited)
        assert read_mark(marked) is None or edited == content


def test_a_file_that_is_edited_during_the_run_is_kept(caplog):
    output = Outputs().named("my.yaml")
    Path("my.yaml").write_text("mine")
    assert output.write(b"a: 1") == Path("my_2.yaml") and Path("my.yaml").read_text() == "mine"
    assert "my_2.yaml" in caplog.text


def test_many_inputs_of_one_name_keep_their_numbers_in_linear_time(monkeypatch):
    def run(folders):
        files = Outputs()
        return {name: files.default(Path(), "a", ["{stem}{number}.json"], Provenance([name]))[0] for name in folders}

    folders, looks = [f"in{number}" for number in range(200)], []
    list(map(os.mkdir, folders))
    monkeypatch.setattr(os, "listdir", lambda path, real=os.listdir: looks.append(path) or real(path))
    monkeypatch.setattr(outputs, "read_mark", lambda path, **how: looks.append(path) or read_mark(path, **how))
    first = {name: output.write(b"[]") for name, output in run(folders).items()}
    assert len(looks) == 1
    assert {name: output.path for name, output in run(reversed(folders)).items()} == first and len(looks) < 5 * 200
