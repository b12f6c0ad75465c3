"""What a user does, on the page or to the server."""

import json
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

_VIEW = "(await import('./codemirror/codemirror.js')).EditorView.findFromDOM(document.querySelector('.cm-editor'))"


def text(page):
    return page.evaluate(f"async () => {_VIEW}.state.doc.toString()")


def edit(page, old, new):
    """Select the first `old` in the rules, and paste over it."""
    start = text(page).index(old)
    select = f"async (selection) => {{ const view = {_VIEW}; view.dispatch({{selection, scrollIntoView: true}}); view.focus(); }}"  # noqa: E501
    page.evaluate(select, {"anchor": start, "head": start + len(old)})
    page.keyboard.insert_text(new)


def box(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tag(page, name):
    return page.locator(".tag", has_text=name)


def drag(page, start, dx, dy):
    place = start.bounding_box()
    page.mouse.move(x := place["x"] + place["width"] / 2, y := place["y"] + place["height"] / 2)
    page.mouse.down(), page.mouse.move(x + dx, y + dy, steps=5), page.mouse.up()


def says(page, words, where="#relations"):
    expect(page.locator(where)).to_contain_text(words)


def says_no_more(page, words, where="#relations"):
    expect(page.locator(where)).not_to_contain_text(words)


def saved(page, what):
    with page.expect_download() as download:
        page.click(f"#save-{what}")
    download.value.save_as(path := Path(download.value.suggested_filename))
    return path


def ask(link, path, body=None, **headers):
    address = urlsplit(link)
    connection = HTTPConnection(address.netloc, timeout=120)
    body = json.dumps(body) if isinstance(body, dict | list) else body
    headers = {"Authorization": address.query.replace("=", " "), **headers}
    connection.request("GET" if body is None else "POST", path, body, headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode(errors="replace")
