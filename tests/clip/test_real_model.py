import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import vrd_rules
from tests.helpers import BUS, ZIDANE, objects, python, records
from vrd_rules.io.images import read_image
from vrd_rules.models.clip.encoder import DEFAULT_MODEL, Encoder
from vrd_rules.models.clip.views import PADDING, PairViews, candidate_image

DECIDED = """
rules:
  - {predicate: playing tennis, subject: person, clip: decides, when: [subject.score > 0.8]}
  - {predicate: riding a bicycle, subject: person, clip: decides, when: [subject.score > 0.8]}
"""


@pytest.fixture(scope="module")
def encoder(cache):
    return Encoder(DEFAULT_MODEL, "cpu")


def test_eq_1_and_2_the_exported_model_tells_two_photos_apart_as_open_clip_does(encoder):
    crops = np.stack([Image.open(path).resize((224, 224)) for path in (BUS, ZIDANE)])
    pictures, texts = encoder.images(crops), encoder.texts(["a photo of a bus", "a photo of two men in suits"])
    assert (pictures @ texts.T).argmax(axis=1).tolist() == [0, 1]
    (exact,) = encoder._library[0].call("images", crops)[1]
    assert ((exact * pictures).sum(axis=1) / np.linalg.norm(exact, axis=1) > 0.995).all()


def test_a_long_pair_is_padded_and_masks_delete_the_background():
    photo, masks = Image.new("RGB", (200, 100), "red"), np.zeros((2, 50, 100), dtype=bool)
    masks[0, :, :25] = True
    found = vrd_rules.Objects([[0, 0, 50, 100], [150, 0, 200, 100]], ["a", "b"], masks=masks)
    kept, cut = (candidate_image(photo, found, [0, 1], (1, 1), 100, cut_out=choice) for choice in (False, True))
    assert [tuple(kept[y, x]) for x, y in ((0, 50), (99, 50), (50, 10))] == [(255, 0, 0), (255, 0, 0), PADDING]
    assert [tuple(cut[50, x]) for x in (10, 50)] == [(255, 0, 0), PADDING]


def test_an_unordered_pair_is_encoded_once(encoder, monkeypatch):
    scene, sizes = vrd_rules.load_rules().apply(objects(("a", 0, 0, 90, 90), ("b", 50, 50, 300, 200)), (640, 480)), []
    monkeypatch.setattr(
        encoder, "images", lambda crops, real=encoder.images: sizes.append(len(x := list(crops))) or real(x)
    )
    views = PairViews(encoder, read_image(BUS))
    views.embeddings(scene, [(0, 1), (1, 0)], 0), views.embeddings(scene, [(1, 0)], 0)
    assert sizes == [1]


def test_both_scores_show_and_a_warm_run_needs_no_torch(cli, yolo, encoder):
    status, out, _ = cli(ZIDANE, "--model", yolo, "--clip", "--json", "--explain", "-o", "out.svg")
    (record,) = records(out)
    tie = next(r for r in record["relations"] if r["predicate"] == "wearing")
    assert status == 0 and tie["prompt"] == "a photo of a person wearing a tie" == tie["explanation"]["clip"]["prompt"]
    odds = np.prod([x / (1 - x) for x in (tie["rule_score"], tie["clip_score"])])
    joined = odds / (1 + odds)
    cut = vrd_rules.load_rules().min_score
    lowered = cut + (tie["rule_score"] - cut) * joined / tie["rule_score"]
    assert tie["score"] == pytest.approx(joined if tie["clip_score"] > 0.5 else lowered, abs=1e-4)
    assert f"CLIP {tie['clip_score']:.2f}" in Path("out.svg").read_text()
    assert (
        vrd_rules.Scene.from_dict(record).to_dict() == records(cli(ZIDANE, "--model", yolo, "--clip", "--json")[1])[0]
    )
    script = "import sys, vrd_rules.models.runtime.child as c; c.Child = None; from vrd_rules import detect"
    script += "; detect(*sys.argv[1:], clip=True)"
    assert python("-c", f"{script}; assert 'torch' not in sys.modules", ZIDANE, "default", yolo).returncode == 0


def test_clip_reorders_and_hides_nothing_that_the_rules_say(pipeline, yolo, encoder):
    doubting = vrd_rules.Pipeline(model=yolo, clip=vrd_rules.Clip(usual_lead=50))(ZIDANE).relations
    assert {r.numbered for r in doubting} == {r.numbered for r in pipeline(ZIDANE).relations}
    assert {r.score for r in doubting if r.clip} == {pipeline.rules.min_score}


def test_clip_decides_a_rule_that_is_silent_without_it(cli, data, yolo, encoder):
    from vrd_rules.io.video import Video

    Image.fromarray(list(Video(data / "video/tennis.mp4"))[55].pixels).save("player.png")
    Path("my.yaml").write_text(DECIDED)
    arguments = ("player.png", "--model", yolo, "--rules", "my.yaml", "--json", "--no-figure")
    assert [r["predicate"] for r in records(cli(*arguments, "--clip")[1])[0]["relations"]] == ["playing tennis"]
    _, out, err = cli(*arguments)
    assert records(out)[0]["relations"] == [] and err.count("--clip") == 1


@pytest.mark.parametrize(
    ("name", "message"), [("ViT-B-32", "expected ViT-B-32:WEIGHTS"), ("ViT-B-32:w.pt", "cannot be loaded")]
)
def test_missing_weights_are_an_error(name, message):
    Path("w.pt").write_text("not weights")
    with pytest.raises(vrd_rules.ModelError, match=message):
        Encoder(name, "cpu")


def test_without_the_extra_it_gives_the_install_command():
    hide = "import sys; sys.modules['open_clip'] = None; from vrd_rules.cli import run; run()"
    result = python("-c", hide, BUS, "--clip")
    assert result.returncode == 2 and 'pip install ".[clip]"' in result.stderr


def test_nothing_can_build_on_what_clip_decides():
    with pytest.raises(vrd_rules.RuleError, match="settles only after all rules"):
        vrd_rules.parse_rules(DECIDED + """  - {predicate: x, subject: any, when: 'has(subject, "playing tennis")'}""")


def test_photos_to_labels_to_rules(cli, data, yolo, encoder):
    Path("photos").mkdir()
    for photo in sorted((data / "photos/vcoco").glob("*.jpg"))[:8]:
        shutil.copy(photo, "photos")
    status, out, _ = cli("label", "photos", "-o", "labels.jsonl", "--model", yolo)
    assert status == 0 and "model-labelled 8 photos" in out
    # The training file, read by its own numbers, says what the records say.
    result = vrd_rules.evaluate("labels_qpic.json", predictions="labels.jsonl")
    assert len(result.rows) > 3 and result.summary["map_default_full"] > 0.9
    entry = json.loads(Path("labels_qpic.json").read_text())[0]
    assert entry["annotations"][entry["hoi_annotation"][0]["subject_id"]]["category_id"] == 1
    assert cli("fit", "labels.jsonl", "-o", "my.yaml")[0] == 0 and vrd_rules.load_rules("my.yaml").rules
    Path("mine.jsonl").write_text('{"image": "labelled by a person"}')
    assert cli("label", "photos", "-o", "mine.jsonl", "--model", yolo)[0] == 2


def test_why_not_quotes_the_real_cut_and_blames_clip_only_where_it_was_asked(yolo, encoder):
    rule = "  - {{predicate: {}, subject: person, object: tie, base: -1.5, clip: {}}}\n"
    text = "min_score: 0.3\nrules:\n" + rule.format("owning", "never") + rule.format("eating", "reranks")
    scene = vrd_rules.Pipeline(vrd_rules.parse_rules(text), yolo, clip=vrd_rules.Clip(usual_lead=50))(ZIDANE)
    never, asked = (scene.why_not(f"person {predicate} tie") for predicate in ("owning", "eating"))
    assert never.reason == "score" and "the cut of 0.3;" in never.summary and "CLIP" not in never.summary
    assert "the cut of 0.3, and CLIP did not lift it" in asked.summary
