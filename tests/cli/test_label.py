import shutil
from pathlib import Path

from tests.helpers import BUS, ZIDANE


def test_label_keeps_edits_and_the_labels_of_other_photos(cli, yolo):
    for folder, photo in {"one": BUS, "two": ZIDANE}.items():
        Path(folder).mkdir(), shutil.copy(photo, f"{folder}/1.jpg")
    labels = Path("labels.jsonl")
    assert [cli("label", folder, "--model", yolo)[0] for folder in ("one", "one", "two")] == [0, 0, 2]
    complete = labels.read_text()
    Path("one/2.jpg").write_text("no photo")
    status, out, _ = cli("label", "one", "--model", yolo)
    assert status == 1 and "labels_incomplete.jsonl" in out and labels.read_text() == complete
    labels.write_text(edited := complete.replace("bus", "coach"))
    assert cli("label", "one", "--model", yolo)[0] == 2 and labels.read_text() == edited
