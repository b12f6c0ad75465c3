"""No work is lost."""

from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.playground.conftest import playing
from tests.playground.hands import box, drag, edit, saved, says, says_no_more, tag, text


def test_rules_boxes_and_photos_outlive_a_restart(visit):
    Path("broken.yaml").write_text("rules:\n  - predicate: seen\n    subject person\n")
    Image.new("RGB", (400, 300), "#12ab34").save("green.png")
    options = ("--model", "missing.pt", "--rules", "broken.yaml")
    with playing(*options) as link:
        page = visit(link, until="#problems li")
        edit(page, "subject person", "subject: kite")
        page.set_input_files("#file", "green.png")
        says(page, "add the boxes yourself", "#notice")
        page.keyboard.press("Escape"), page.click("#add"), page.keyboard.type("kite")
        says(page, "kite 0 seen")
    edit(page, "seen", "flying")
    says(page, "does not answer", "#notice")
    with playing(*options, "--port", urlsplit(link).port) as new_link:
        says(page, "Open the link that vrd-rules play printed", "#notice")
        page.goto(new_link)
        says(page, "kite 0 flying")
        figure = np.asarray(Image.open(saved(page, "figure")).convert("RGB"), int)
        assert (abs(figure - [0x12, 0xAB, 0x34]).max(axis=2) < 5).mean() > 0.3
        page.focus("#text"), page.keyboard.press("Control+z")
        says(page, "kite 0 seen")


def test_a_quick_or_failed_switch_of_presets_keeps_edits(page):
    edit(page, "predicate: riding", "predicate: astride")
    mine, held = text(page), []
    page.route("**/api/preset?name=spatial", lambda route: route.abort())
    page.select_option("#preset", "spatial")
    expect(page.locator("#preset")).to_have_value("first rules")
    page.route("**/api/preset?name=default", lambda route: held.append(route))
    page.select_option("#preset", "default"), page.select_option("#preset", "matlab")
    says(page, "person 0 riding bicycle 3")
    held[0].continue_()
    page.focus("#text"), page.keyboard.press("Control+z")
    assert text(page).startswith("# The decisions of the MATLAB")
    page.select_option("#preset", "first rules")
    says(page, "astride")
    assert text(page) == mine


def test_undo_takes_back_the_last_thing_done_and_reset_can_be_undone(page):
    first = text(page)
    edit(page, "predicate: riding", "predicate: astride")
    typed = text(page)
    page.locator("[name=near_px]").fill("99")
    says(page, "near_px: 99", "#text")
    page.keyboard.press("Control+z")
    assert text(page) == typed

    page.focus("#text"), drag(page, box(page, "person 2"), 70, -40)
    says(page, "person 2 astride bicycle 3")
    page.keyboard.press("Control+z")
    says_no_more(page, "astride bicycle")
    assert text(page) == typed

    tag(page, "horse 1").click(), page.keyboard.press("Delete")
    says_no_more(page, "horse")
    page.reload()
    expect(page.locator(".box")).to_have_count(3)
    page.click("#undo")
    says(page, "astride horse")
    page.click("#redo"), page.click("#reset-scene"), page.click("#reset-rules")
    says(page, "riding horse")
    assert text(page) == first
    page.click("#undo")
    assert text(page) == typed


def test_a_rule_file_opens_with_its_errors_and_replaces_no_other(page):
    Path("mine.yaml").write_bytes("rules:\r\n- predicate: sé\r\n  subject: [horse\r\n".encode("utf-16"))
    page.set_input_files("#file", "mine.yaml")
    says(page, "Line 3", "#problems")
    edit(page, "[horse", "horse")
    says(page, "horse 1 sé")
    page.set_input_files("#file", "mine.yaml")
    expect(page.locator("#preset")).to_have_value("mine (2).yaml")
    page.reload()
    says(page, "Line 3", "#problems")
    page.select_option("#preset", "mine.yaml")
    says(page, "horse 1 sé")


def test_an_older_tab_cannot_write_over_a_newer_one(page, url):
    page.context.new_page().goto(url)
    says(page, "open in another tab", "#notice")
    expect(page.locator("main")).to_have_js_property("inert", True)
