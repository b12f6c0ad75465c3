"""No photo gets another photo's boxes."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.records.files import read, refusal, write
from vrd_rules.io.readers.pairing import pair

LINE = "0 0.5 0.4 0.2 0.5"


def record(image, **more):
    return {"image": image, "width": 640, "height": 480, "objects": [{"label": "dog", "box": [1, 2, 600, 40]}], **more}


def counts(cli, *arguments):
    return [len(objects) for objects in read(cli, *arguments)]


@pytest.mark.parametrize("layout", ["{kind}/{split}", "{split}/{kind}"])
def test_a_label_file_stays_in_its_split(cli, layout):
    train, val = (write(f"set/{layout.format(kind='images', split=split)}/1.jpg") for split in ("train", "val"))
    labels = Path(write(f"set/{layout.format(kind='labels', split='train')}/1.txt", LINE))
    assert counts(cli, train, val, "--detections", "set") == [1, 0]
    assert counts(cli, train, val, "--detections", labels.parents[1]) == [1, 0]
    assert "is of another photo" in refusal(cli, val, "--detections", labels.parent)
    Path(train).unlink()
    assert counts(cli, val, "--detections", "set") == [0]


def test_a_record_of_another_photo_is_refused_while_that_exists(cli):
    write("set/day1/a.jpg"), write("set/day2/a.jpg"), write("set/d.jsonl", record("day1/a.jpg"))
    for file in ("set/d.jsonl", shutil.copy("set/d.jsonl", "moved.jsonl")):
        assert "is of another photo" in refusal(cli, "set/day2", "--detections", file)
    shutil.rmtree("set/day1")
    assert counts(cli, "set/day2", "--detections", "set/d.jsonl") == [1]


def test_one_record_does_not_serve_two_photos(cli):
    photos = write("x/a.jpg"), write("y/a.jpg")
    assert "fits y/a.jpg as well" in refusal(cli, *photos, "--detections", write("d.jsonl", record("a.jpg")))
    assert counts(cli, "x/a.jpg", "./x/a.jpg", "--detections", "d.jsonl") == [1, 1]


def test_only_coco_ids_go_by_the_number_in_a_name(cli):
    write("found/12.txt", LINE), write("found/b.txt", LINE)
    assert counts(cli, write("cat_12.jpg"), write("b.jpg"), "--detections", "found") == [0, 1]
    write("coco.json", [{"image_id": 12, "category_id": 1, "bbox": [1, 2, 30, 40]}])
    assert counts(cli, "cat_12.jpg", write("12.jpg"), "--detections", "coco.json") == [0, 1]


def test_validation_joins_folders_into_the_name(cli):
    write("found/x_1.txt", LINE)
    assert counts(cli, write("x/1.jpg"), write("y/1.jpg"), "--detections", "found") == [1, 0]


def test_many_folders_with_one_file_name():
    names = [f"clip{number}/0001.jpg" for number in range(10_000)]
    pairings = pair([f"/frames/{name}" for name in names], [(name, "file") for name in names], lambda _: ())
    assert [pairing.position for pairing in pairings] == list(range(len(names)))


def test_linked_folders_are_followed_once(cli):
    write("disk/photos/a.jpg"), write("disk/found/a.txt", LINE), write("photos/own/b.jpg"), Path("found").mkdir()
    links = {"photos/more": "disk/photos", "found/more": "disk/found", "photos/again": "photos/own", "photos/up": "."}
    for link, target in {**links, "disk/photos/loop": "disk/photos"}.items():
        Path(link).symlink_to(Path(target).resolve())
    assert counts(cli, "photos", "--detections", "found") == [1, 0]


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tif"])
def test_boxes_for_the_unturned_photo_are_noticed_without_a_figure(cli, name):
    (exif := Image.Exif())[0x0112] = 6
    Image.new("RGB", (640, 480)).save(name, exif=exif)
    write("coco.json", [{"image_id": "a", "category_id": 1, "bbox": [400, 2, 200, 40]}])
    for arguments in (
        [name, "--detections", write("d.jsonl", record(name))],
        ["--detections", "d.jsonl"],
        [name, "--detections", "coco.json"],
    ):
        assert "EXIF" in refusal(cli, *arguments)
    assert counts(cli, name, "--detections", write("d.jsonl", record(name, width=720, height=960))) == [1]
