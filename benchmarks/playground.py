"""From a key press to its answer in the playground: alone in Chromium, and among thirty students who all type.

A simulated student asks as the page does, one question at a time, and types a rule of their own at five keys a second
with two boxes picked. The scenes have 20 boxes. The students and the browser share the cores with the server.
"""

import argparse
import asyncio
import json
import random
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parents[1]))
from tests.helpers import random_objects
from tests.playground.conftest import SHARED, playing
from tests.playground.hands import ask

LABELS = ["person", "person", "horse", "bicycle", "cup", "chair", "dining table", "dog", "umbrella", "backpack"]
KEY_SECONDS = 0.2
RULE = """  - predicate: by {name}
    subject: person
    object: [horse, dog]
    when:
      - gap < 0.{name} * subject.height
      - abs(dx) < object.width
"""
# A key counts as shown in the frame after the answer to the first question that was sent after it.
WATCH = """window.waits = [];
let pressed = [], asked = [];
document.addEventListener("keydown", (event) => pressed.push(event.timeStamp), true);
const send = window.fetch;
window.fetch = (path, ...rest) => (path.endsWith("relate") && asked.push(...pressed.splice(0)), send(path, ...rest));
const read = Response.prototype.json;
Response.prototype.json = async function () {
  const answer = await read.call(this), shown = this.url.endsWith("relate") ? asked.splice(0) : [];
  requestAnimationFrame(() => waits.push(...shown.map((start) => performance.now() - start)));
  return answer;
};
undefined"""


def boxes(seed):
    return [item.to_dict() for item in random_objects(seed, 20, LABELS)]


def report(name, waits):
    median, high = np.percentile(waits, [50, 95])
    print(f"{name}: median {median:.0f} ms, 95th percentile {high:.0f} ms, of {len(waits)} keys", flush=True)


async def student(link, number, start_text, seconds):
    address, chance = urlsplit(link), random.Random(number)
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    head = (
        f"POST /api/relate HTTP/1.1\r\nHost: {address.netloc}\r\nAuthorization: {address.query.replace('=', ' ')}\r\n"
    )
    scene, waits = {"width": 640, "height": 480, "objects": boxes(number)}, []
    typed = "".join(RULE.format(name=f"{number}{n}") for n in range(20))
    gaps = [chance.uniform(0.5, 1.5) * KEY_SECONDS for _ in range(int(seconds / KEY_SECONDS))]
    presses, ahead = time.perf_counter() + np.cumsum(gaps), chance.randrange(len(RULE))  # not all at the same letter
    while len(waits) < len(presses):
        await asyncio.sleep(presses[len(waits)] - time.perf_counter())
        keys = max(int(presses.searchsorted(time.perf_counter())), len(waits) + 1)
        text = f"{start_text}# student {number}\n{typed[: ahead + keys]}"
        body = json.dumps({"rules": text, "scene": scene, "chosen": [0, 1]}).encode()
        writer.write(f"{head}X-Page: {number}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body)
        headers = (await reader.readuntil(b"\r\n\r\n")).lower()
        answer = await reader.readexactly(int(headers.partition(b"content-length:")[2].split()[0]))
        assert headers.startswith(b"http/1.1 200"), answer
        waits += (1000 * (time.perf_counter() - presses[len(waits) : keys])).tolist()
    writer.close()
    return waits


async def whole_class(link, text, students, seconds):
    return np.concatenate(await asyncio.gather(*(student(link, n, text, seconds) for n in range(students))))


def opened(browser, link, preset):
    def with_twenty_boxes(route):
        start = route.fetch().json()
        start["scenes"][0]["drawn"]["objects"] = boxes(0)
        start["presets"].insert(0, preset)
        route.fulfill(body=json.dumps(start))

    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.route("**/api/start", with_twenty_boxes)
    page.goto(link)
    page.click("#relations .sentence")  # so that a pair is explained as well
    page.unroute("**/api/start")
    page.focus("#text")
    page.keyboard.press("Control+End")
    page.wait_for_timeout(3000)  # for the server's other processes to start
    page.evaluate(WATCH)
    return page


def pressing(page, keys):
    for key in keys:
        page.keyboard.press("Enter" if key == "\n" else key)
        page.wait_for_timeout(1000 * KEY_SECONDS)
    page.wait_for_timeout(500)
    return page.evaluate("waits.splice(0)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=15, help="of typing, for each figure")
    options = parser.parse_args()
    typed = "\n".join(line.lstrip() for line in (9 * RULE.format(name=1)).splitlines())
    keys = typed[: int(options.seconds / KEY_SECONDS)]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with playing() as link:
            for preset in ("first rules", "default", "hico"):
                with opened(browser, link, preset) as page:
                    report(f"alone, {preset}, typing", pressing(page, keys))
                    page.locator(".box").first.focus()
                    report(f"alone, {preset}, moving a box", pressing(page, ["ArrowRight", "ArrowLeft"] * 10))
        with playing(*SHARED) as link, ThreadPoolExecutor(1) as others:
            for preset in ("first rules", "default"):
                text = ask(link, f"/api/preset?name={preset.replace(' ', '+')}")[1]
                with opened(browser, link, preset) as page:
                    waits = others.submit(asyncio.run, whole_class(link, text, options.students, options.seconds))
                    report(f"a browser in the class, {preset}", pressing(page, keys))
                    report(f"{options.students} students, {preset}", waits.result())


if __name__ == "__main__":
    main()
