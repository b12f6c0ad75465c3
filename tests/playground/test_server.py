import json
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.helpers import python
from vrd_rules import parse_rules
from vrd_rules.rules.language.editing import with_param

SCENE = {"width": 640, "height": 480, "objects": []}


def ask(url, path, body=None, **headers):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=30)
    body = json.dumps(body) if isinstance(body, dict | list) else body
    connection.request("GET" if body is None else "POST", path, body, headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode()


@pytest.mark.parametrize(
    "headers",
    [{"Host": "example.test"}, {"Origin": "http://example.test"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}],
    ids=str,
)
def test_other_hosts_and_origins_are_refused(url, headers):
    question = {"rules": "extends: default", "scene": SCENE}
    assert ask(url, "/api/relate", question, Origin=url.rstrip("/"))[0] == 200
    assert ask(url, "/api/relate", question, **headers)[0] == ask(url, "/", **headers)[0] == 403


def test_it_reads_no_file_that_the_page_names(url):
    Path("mine.yaml").write_text("extends: default")
    answer = json.loads(
        ask(url, "/api/relate", {"rules": f"extends: {Path('mine.yaml').resolve()}", "scene": SCENE})[1]
    )
    assert "is not a preset" in answer["problems"][0]["message"]
    assert ask(url, f"/api/preset?name={Path('mine.yaml').resolve()}")[0] == ask(url, "/../server.py")[0] == 404


def test_a_large_upload_is_refused_before_it_is_read(url):
    assert ask(url, "/api/photo", b"", **{"Content-Length": str(41 << 20)}) == (413, "larger than the limit of 40 MiB")


@pytest.mark.parametrize(
    "body",
    ["{", [], {"rules": 1}, {"rules": "extends: default", "scene": {}}, {"rules": "extends: default", "set": {"x": 1}}],
    ids=str,
)
def test_a_bad_question_gets_a_message(url, body):
    assert ask(url, "/api/relate", body)[0] == ask(url, "/api/figure", body)[0] == 400


@pytest.mark.parametrize(
    "text",
    [
        "extends: default # note",
        "{extends: default} # note",
        "extends: default\nparams:\n# note",
        "extends: default\nparams: {}\n# note",
        "extends: default\nparams: {other: 1} # note",
        "extends: default\r\nParams:\r\n    other: 1 # note",
        "\ufeffextends: default\nparams:\n  Near_px: '5' # note",
    ],
)
def test_a_slider_changes_one_number_wherever_it_stands(text):
    changed = with_param(text, "near_px", 12.5)
    assert parse_rules(changed).params == {**parse_rules(text).params, "near_px": 12.5} and "# note" in changed


def test_without_the_extra_it_gives_the_install_command():
    result = python("-c", "import sys; sys.modules['uvicorn'] = None; from vrd_rules.cli import run; run()", "play")
    assert result.returncode == 2 and 'pip install ".[playground]"' in result.stderr
