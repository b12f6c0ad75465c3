import json
from pathlib import Path

import vrd_rules
from tests.helpers import ROOT
from vrd_rules.io.readers.class_names import COCO_LABELS


def test_show_gives_a_file_that_checks(cli):
    Path("my.yaml").write_text(cli("rules", "show")[1])
    assert Path("my.yaml").read_text() == (ROOT / "rules.yaml").read_text()
    status, out, _ = cli("rules", "check", "my.yaml")
    assert (status, out[:11]) == (0, "my.yaml: ok")


def test_check_reports_errors_and_notices(cli):
    Path("bad.yaml").write_text("rulez: []")
    status, out, err = cli("rules", "check", "bad.yaml", ROOT / "examples/hard_hat.yaml")
    assert (status, "hard_hat.yaml: ok" in out) == (2, True)
    assert 'bad.yaml:1:1: unknown key "rulez"' in err
    assert 'never detects "hard hat"' in err


def test_list_and_schema(cli):
    assert {"default", "matlab", "spatial"} <= {line.split()[0] for line in cli("rules", "list")[1].splitlines()}
    assert "rules" in json.loads(cli("rules", "schema")[1])["properties"]


def test_check_sees_the_labels_inside_has(cli):
    assert (
        'helmet.yaml:10:38: the default detector never detects "helmet"'
        in cli("rules", "check", ROOT / "examples/rider_without_helmet.yaml")[2]
    )


def test_a_copy_of_the_default_rules_gets_notices_only_for_its_edits(cli):
    text = cli("rules", "show")[1]
    for copy, count in ((text, 0), (text.replace("object: kite", "object: kyte"), 1)):
        assert len(vrd_rules.parse_rules(copy).notices("yolo", COCO_LABELS, gives_masks=False)) == count
