from pathlib import Path
from urllib.request import urlopen

from tests.playground.conftest import playing

NAMES = ("main.js", "style.css", "")


def test_scripts_and_styles_have_their_types_whatever_the_system_says(monkeypatch, tmp_path):
    wrong = "import mimetypes\nfor end in ('.js', '.css', '.html'): mimetypes.add_type('text/plain', end)"
    Path("sitecustomize.py").write_text(wrong)  # as the registry of some Windows machines does
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    with playing() as url:
        kinds = [urlopen(url.replace("?", f"{name}?"), timeout=30).headers.get_content_type() for name in NAMES]
    assert kinds == ["text/javascript", "text/css", "text/html"]
