import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.helpers import python, random_objects
from tests.playground.hands import ask
from vrd_rules import parse_rules
from vrd_rules.errors import InputError
from vrd_rules.playground import lanes
from vrd_rules.playground.door import Door
from vrd_rules.rules.language.editing import with_param

SCENE = {"width": 640, "height": 480, "objects": []}


def test_nothing_is_answered_without_the_token(url):
    for path in ("/", "/api/start", "/api/preset?name=default", "/api/photo/1"):
        assert ask(url, path, Authorization="")[0] == ask(url, path, Authorization="token wrong")[0] == 403
    for path in ("/api/relate", "/api/scores", "/api/figure", "/api/photo", "/api/label"):
        assert ask(url, path, {}, Authorization="")[0] == 403
    assert ask(url, f"/?{urlsplit(url).query}", Authorization="")[0] == 200


def test_it_listens_on_loopback_and_the_owners_token_works_nowhere_else(cli):
    alone, shared = Door(0), Door(0, "127.0.0.1")
    with alone.listener, shared.listener:
        assert alone.listener.getsockname()[0] == "127.0.0.1"
        own, theirs = (link.rpartition("=")[2] for link in (shared.own_link, shared.class_link))
        assert shared.is_owner(own, "127.0.0.1") and not shared.admits(own, "192.0.2.7")
        assert shared.admits(theirs, "192.0.2.7") and not shared.is_owner(theirs, "127.0.0.1")
    assert "--host goes with --share" in cli("play", "--host", "127.0.0.1")[2]


def test_rules_that_take_too_long_are_stopped_while_others_are_answered(monkeypatch):
    monkeypatch.setattr(lanes, "MOST_SECONDS", 1)
    condition = " + ".join(["rank(iou * {n}, object)"] * 20)
    rules = "".join(
        f"- {{predicate: p, subject: any, object: any, when: '{condition.format(n=n)} < 0'}}\n" for n in range(2000)
    )
    crowd = {**SCENE, "objects": [item.to_dict() for item in random_objects(0, 300, ["person"])]}
    heavy = json.dumps({"rules": f"rules:\n{rules}", "scene": crowd}).encode()
    light = json.dumps({"rules": "extends: matlab", "scene": SCENE}).encode()

    async def lesson():
        with closing(lanes.Lanes(1, shared=True)) as engine:
            stalling = asyncio.create_task(engine.answer("relate", heavy, "one machine", "page"))
            assert (await engine.answer("relate", light, "another", "page"))[0] == 200 and not stalling.done()
            with pytest.raises(InputError, match="takes longer than the limit"):
                await stalling
            assert (await engine.answer("relate", light, "one machine", "page"))[0] == 200

    with ThreadPoolExecutor(1) as thread:  # the browser's driver may have a loop in this one
        thread.submit(asyncio.run, lesson()).result()


@pytest.mark.parametrize(
    "headers",
    [{"Host": "example.test"}, {"Origin": "http://example.test"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}],
    ids=str,
)
def test_other_hosts_and_origins_are_refused(url, headers):
    question = {"rules": "extends: default", "scene": SCENE}
    assert ask(url, "/api/relate", question, Origin=url.partition("/?")[0])[0] == 200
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
    assert (
        ask(url, "/api/relate", body)[0] == ask(url, "/api/figure", body)[0] == ask(url, "/api/scores", body)[0] == 400
    )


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
