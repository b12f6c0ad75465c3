"""Editing rules and boxes, on a projector's 1024 x 768."""

import re
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import vrd_rules
from tests.helpers import BUS, ROOT
from tests.playground.hands import box, drag, edit, saved, says, says_no_more, tag, text


def test_edit_a_rule_make_an_error_and_drag_a_box(page):
    edit(page, "predicate: riding", "predicate: astride")
    says(page, "person 0 astride horse 1")
    edit(page, "gap == 0", "gapp == 0")
    expect(page.locator("#problems")).to_have_text('Line 13: rule "astride": unknown name "gapp"; did you mean "gap"?')
    expect(page.locator(".cm-lintRange-error")).to_have_text("gapp")
    edit(page, "gapp", "gap")
    expect(page.locator("#problems")).to_be_empty()
    says_no_more(page, "astride bicycle")
    drag(page, box(page, "person 2"), 70, -40)
    says(page, "person 2 astride bicycle 3")
    drag(page, page.locator('.corner[data-id="1"]'), -150, 0)
    says_no_more(page, "astride horse")


def test_two_clicks_say_why_not_and_a_slider_writes_its_number_and_keeps_its_range(page):
    tag(page, "person 2").click(), tag(page, "bicycle 3").click()
    says(page, "would pass with abs(dx) less than 76 (it is 115)", "#trials")
    page.locator("[name=off_centre]").fill("0.7")
    says(page, "person 2 riding bicycle 3? Yes", "#trials")
    assert vrd_rules.load_rules(saved(page, "rules")).params["off_centre"] == 0.7
    page.locator("[name=near_px]").fill("0")
    says(page, "near_px: 0", "#text")
    page.reload()
    expect(page.locator("[name=near_px]")).to_have_attribute("max", "160")


def test_from_the_keyboard_and_labels_stay_text(page):
    page.keyboard.press("b"), page.keyboard.type("<b id=bold>x</b>\n")
    says(page, "<b id=bold>x</b> 4")
    assert page.locator("#bold").count() == 0
    page.keyboard.press("Delete")
    expect(page.locator(".box")).to_have_count(4)
    page.keyboard.press("0")
    for _ in range(25):
        page.keyboard.press("ArrowRight")
    says_no_more(page, "riding horse")


def test_terms_are_completed(page):
    edit(page, "gap == 0", "")
    page.keyboard.type("subject.bot")
    says(page, "bottom", ".cm-tooltip-autocomplete")
    page.wait_for_timeout(150)  # the editor ignores a key that comes with the list
    page.keyboard.press("Tab")
    says(page, "- subject.bottom", "#text")


@pytest.mark.parametrize("with_spaces", [True, False])
def test_the_lessons_rule_can_be_typed_as_printed(page, with_spaces):
    printed = re.search(r"```text\n(  - predicate: on.*?)```", (ROOT / "docs/lesson-plan.md").read_text(), re.S)[1]
    page.select_option("#scene", "a dog under and on a table")
    page.focus("#text"), page.keyboard.press("Control+End")
    page.keyboard.type(printed if with_spaces else re.sub(r"(?m)^ +", "", printed))
    says(page, "dog 2 on dining table 0")
    assert printed in text(page)


@pytest.mark.parametrize("is_larger", [False, True])
def test_a_message_moves_nothing_and_goes_with_its_cause(page, is_larger):
    if is_larger:
        page.click("#larger")
    before = page.locator("#stage").bounding_box()
    Path("notes.jpg").write_text("no photo")
    page.set_input_files("#file", "notes.jpg")
    says(page, "notes.jpg: not an image", "#notice")
    assert page.locator("#stage").bounding_box() == before and before["width"] > 380
    assert page.locator("#notice").bounding_box()["width"] == 1024
    page.set_input_files("#file", BUS)
    says(page, "add the boxes yourself", "#notice")
    expect(page.locator("#photo")).to_have_js_property("naturalWidth", 810)
    drag(page, page.locator("#stage"), 60, 60)
    expect(page.locator(".box")).to_have_count(1)
    expect(page.locator("#notice")).to_be_empty()


def test_a_dropped_folder_opens_its_photos_and_many_more_do_not_break_the_first(page, tmp_path):
    (folder := tmp_path / "holiday").mkdir()
    for number in range(22):
        Image.new("RGB", (100 + number, 80)).save(folder / f"{number:02}.png")
    (folder / "notes.txt").write_text("not for the page")
    devtools, dragged = (
        page.context.new_cdp_session(page),
        {"items": [], "files": [str(folder)], "dragOperationsMask": 1},
    )
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 700, "y": 200, "data": dragged})
    expect(page.locator("#scene option")).to_have_count(25)
    for name, width in (("21.png", 121), ("00.png", 100)):
        page.select_option("#scene", name)
        expect(page.locator("#photo")).to_have_js_property("naturalWidth", width)
    page.click("#close")
    expect(page.locator("#scene option")).to_have_count(24)


def test_tags_and_corners_stay_in_reach_and_remove_names_its_box(page):
    drag(page, box(page, "person 2"), -178, -90)  # onto the other person
    handles = [handle.bounding_box() for handle in page.locator(".tag").all()]
    for a, b in combinations(handles, 2):
        assert any(
            a[at] + a[size] <= b[at] or b[at] + b[size] <= a[at] for at, size in (("x", "width"), ("y", "height"))
        )
    for handle in page.locator(".tag, .corner").all():
        handle.click(trial=True)  # which fails if something lies on top
    tag(page, "horse 1").click(), tag(page, "bicycle 3").click()
    expect(page.locator("#remove")).to_be_hidden()
    tag(page, "bicycle 3").click()
    page.get_by_role("button", name="Remove horse 1").click()
    expect(page.locator(".tag")).to_have_text(["person 0", "person 2", "bicycle 3"])


def test_another_pair_or_scene_shows_nothing_of_the_last(page):
    page.click("#relations .sentence")
    says(page, "min_score", "#trials")
    assert page.evaluate("why.scrollTop = 60, why.scrollTop") > 0
    page.click("#relations .sentence >> nth=-1")
    expect(page.locator("#why")).to_have_js_property("scrollTop", 0)
    edit(page, "gap == 0", "gapp")
    says(page, "gapp", "#problems")
    page.click("#next")
    expect(box(page, "dog 1")).to_be_visible()
    assert page.inner_text("#relations") == page.inner_text("#trials") == ""
