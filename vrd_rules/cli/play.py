"""vrd-rules play [PHOTO]"""

import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from vrd_rules.cli import DONE
from vrd_rules.cli.options import Parser, add_detector_options, pose_from
from vrd_rules.errors import RuleError, UsageError
from vrd_rules.extras import check_extra


def main(arguments: Sequence[str]) -> int:
    parser = Parser("vrd-rules play", "Open a local page on which rules and boxes can be changed live.")
    add = parser.add_argument
    add(
        "photo", nargs="?", type=Path, metavar="PHOTO", help="without one, it starts on drawn scenes and needs no model"
    )
    add("--rules", metavar="FILE|PRESET", help="start with these rules (default: three short ones)")
    add("--port", type=int, metavar="N", help="default: 8765, or any free one")
    add("--no-browser", action="store_true", help="only print the address")
    add_detector_options(parser, from_file=False)
    options = parser.parse_args(arguments)
    for module in ("starlette", "uvicorn"):
        check_extra(module, "playground", "vrd-rules play")

    from vrd_rules.pipeline import Pipeline
    from vrd_rules.playground.answers import Playground
    from vrd_rules.playground.server import ADDRESS, listen, serve

    def pipeline() -> Pipeline:
        return Pipeline(
            options.rules or "default", options.model, conf=options.conf, device=options.device, pose=pose_from(options)
        )

    playground = Playground(pipeline, options.rules and (Path(options.rules).name, _text_of(options.rules)))
    with listen(options.port) as listener:
        if options.photo:
            playground.open_with(options.photo)
        url = f"http://{ADDRESS}:{listener.getsockname()[1]}/"
        print(f"playground: {url}  (Ctrl-C stops it)", flush=True)
        if not options.no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            serve(playground, listener)
    return DONE


def _text_of(name: str) -> str:
    from vrd_rules.rules.language.loader import load_rules, parse_rules

    text = load_rules(name).texts[-1]
    try:
        parse_rules(text)
    except RuleError as error:
        raise UsageError(f"{name}: it extends a file, and the playground can extend presets only") from error
    return text
