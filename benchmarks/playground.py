"""From a key press to the changed relations on the page, in Chromium, with 20 boxes and the default rules."""

import json
import shutil
import statistics
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parents[1]))
from tests.helpers import random_objects
from tests.playground.conftest import playing

LABELS = ["person", "person", "horse", "bicycle", "cup", "chair", "dining table", "dog", "umbrella", "backpack"]
WATCH = """window.waits = [];
document.addEventListener("keydown", (event) => { window.pressed = event.timeStamp; }, true);
new MutationObserver(() => requestAnimationFrame(() => waits.push(performance.now() - pressed)))
  .observe(document.getElementById("relations"), {childList: true});"""


def with_twenty_boxes(route):
    start = route.fetch().json()
    start["scenes"][0]["objects"] = [item.to_dict() for item in random_objects(0, 20, LABELS)]
    route.fulfill(body=json.dumps(start))


with playing("--rules", "default") as url, sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    page.route("**/api/start", with_twenty_boxes)
    page.goto(url)
    page.click("#relations button")  # so that a pair is explained as well
    page.unroute("**/api/start")
    page.wait_for_timeout(500)
    page.evaluate(WATCH)
    for name, target, key in (("typing", "#text", "#"), ("moving a box", ".box", "ArrowRight")):
        page.locator(target).first.focus()
        for _ in range(30):
            page.keyboard.press(key)
            page.wait_for_timeout(200)
        waits = page.evaluate("waits.splice(0)")
        print(f"{name}: median {statistics.median(waits):.0f} ms, at most {max(waits):.0f} ms, of {len(waits)}")
