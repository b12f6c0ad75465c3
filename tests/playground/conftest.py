import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=60_000)  # a busy machine must not fail a test
SHARED = ("--share", "--host", "127.0.0.1")


@contextmanager
def playing(*arguments, links=1):
    """Yield the link that is printed; or with more `links`, a list of them."""
    command = [sys.executable, "-m", "vrd_rules", "play", "--no-browser", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            printed = (found[0] for line in server.stdout if (found := re.search(r"http://127\.0\.0\.1:\S+", line)))
            found = [next(printed) for _ in range(links)]
            yield found if links > 1 else found[0]
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def url(cache):
    """A playground whose detector cannot be had, as in a classroom without a network."""
    with playing("--model", "missing.pt") as address:
        yield address


@pytest.fixture(scope="session")
def photo(data):
    """It has faint boxes, and the default rules need some of them."""
    return data / "photos/vcoco/COCO_train2014_000000010005.jpg"


@pytest.fixture(scope="session")
def url_with_photo(photo, yolo, pipeline):
    with playing(photo, "--model", yolo, "--rules", "default") as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        pytest.skip("needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Open a link in a browser that has kept nothing. No page may fail, or load anything from elsewhere."""
    errors, addresses = [], []
    with ExitStack() as contexts:

        def visit(link, until="#relations li"):
            page = contexts.enter_context(browser.new_context(viewport={"width": 1024, "height": 768})).new_page()
            page.on("pageerror", lambda error: errors.append(error))
            page.on("request", lambda request: addresses.append(request.url))
            page.goto(link)
            expect(page.locator(until).first).to_be_visible()
            return page

        yield visit
    assert not errors and all(address.startswith("http://127.0.0.1:") for address in addresses)


@pytest.fixture
def page(visit, url):
    return visit(url)
