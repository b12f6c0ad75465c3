import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

import vrd_rules
from tests.helpers import BUS

expect.set_options(timeout=60_000)  # a busy machine must not fail a test


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        pytest.skip("needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, url):
    page, errors, addresses = browser.new_page(viewport={"width": 1366, "height": 700}), [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: addresses.append(request.url))
    page.goto(url)
    expect(page.locator("#relations")).to_contain_text("person 0 riding horse 1")
    yield page
    page.close()
    assert not errors and all(address.startswith("http://127.0.0.1:") for address in addresses)


def edit(page, old, new):
    page.fill("#text", page.input_value("#text").replace(old, new))


def drag(page, start, dx, dy):
    box = start.bounding_box()
    page.mouse.move(x := box["x"] + box["width"] / 2, y := box["y"] + box["height"] / 2)
    page.mouse.down(), page.mouse.move(x + dx, y + dy, steps=5), page.mouse.up()


def box(page, name):
    return page.locator(".box", has_text=name)


def test_edit_a_rule_make_an_error_and_drag_a_box(page):
    relations = page.locator("#relations")
    edit(page, "predicate: riding", "predicate: astride")
    expect(relations).to_contain_text("person 0 astride horse 1")

    edit(page, "gap == 0", "gapp == 0")
    expect(page.locator("#problems")).to_have_text('Line 13: rule "astride": unknown name "gapp"; did you mean "gap"?')
    assert page.evaluate("(m = document.querySelector('.mark'), Math.round(m.offsetTop / m.offsetHeight))") == 12
    edit(page, "gapp", "gap")
    expect(page.locator("#problems")).to_be_empty()

    expect(relations).not_to_contain_text("astride bicycle")
    drag(page, box(page, "person 2"), 70, -40)
    expect(relations).to_contain_text("person 2 astride bicycle 3")
    drag(page, box(page, "horse 1").locator(".corner"), -150, 0)
    expect(relations).not_to_contain_text("astride horse")


def test_two_clicks_say_why_not_and_a_slider_writes_its_number(page):
    box(page, "person 2").click(), box(page, "bicycle 3").click()
    expect(page.locator("#trials")).to_contain_text("would pass with abs(dx) less than 76 (it is 115)")
    page.locator("[name=off_centre]").fill("0.7")
    expect(page.locator("#trials")).to_contain_text("person 2 riding bicycle 3? Yes")
    with page.expect_download() as download:
        page.click("#save-rules")
    assert vrd_rules.load_rules(download.value.path()).params["off_centre"] == 0.7
    with page.expect_download() as download:
        page.click("#save-figure")
    assert Image.open(download.value.path()).width > 1000


def test_from_the_keyboard_and_labels_stay_text(page):
    page.focus("#add"), page.keyboard.press("Enter"), page.keyboard.type("<b id=bold>x</b>")
    expect(page.locator("#relations")).to_contain_text("<b id=bold>x</b> 4")
    assert page.locator("#bold").count() == 0
    page.focus("#add"), page.keyboard.press("Shift+Tab"), page.keyboard.press("Delete")
    expect(page.locator(".box")).to_have_count(4)
    box(page, "person 0").focus()
    for _ in range(25):
        page.keyboard.press("ArrowRight")
    expect(page.locator("#relations")).not_to_contain_text("riding horse")


def test_switching_presets_and_scenes_keeps_edits(page):
    edit(page, "predicate: under", "predicate: beneath")
    page.select_option("#scene", "a dog under and on a table"), page.select_option("#preset", "matlab")
    expect(page.locator("#relations")).to_contain_text("dog 2 under dining table 0")
    page.select_option("#preset", "first rules")
    expect(page.locator("#relations")).to_contain_text("dog 1 beneath dining table 0")


def test_leaving_asks_first_while_any_preset_has_unsaved_edits(page):
    would_ask = "!window.dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert not page.evaluate(would_ask)
    edit(page, "predicate: under", "predicate: beneath")
    page.select_option("#preset", "matlab")
    expect(page.locator("#relations")).to_contain_text("person 0 riding bicycle 3")
    assert page.evaluate(would_ask)


def test_without_a_detector_a_photo_still_opens(page):
    Path("notes.jpg").write_text("no photo")
    page.set_input_files("#file", "notes.jpg")
    expect(page.locator("#notice")).to_contain_text("notes.jpg: not an image")
    page.set_input_files("#file", BUS)
    expect(page.locator("#notice")).to_contain_text("add the boxes yourself")
    expect(page.locator("#photo")).to_have_js_property("naturalWidth", 810)


def test_photos_go_through_the_detector(page, url_with_photo):
    page.goto(url_with_photo)
    expect(page.locator("#relations")).to_contain_text("wearing tie")
    page.set_input_files("#file", BUS)
    expect(box(page, "bus")).to_be_visible()
