"""Options that several commands share."""

import argparse
from typing import TYPE_CHECKING, NoReturn

from vrd_rules.errors import UsageError

if TYPE_CHECKING:
    from vrd_rules.pipeline import Pipeline
    from vrd_rules.rules.ruleset import RuleSet


class Parser(argparse.ArgumentParser):
    """Gives a bad argument one line, as every other error has."""

    def __init__(self, prog: str, description: str, usage: str | None = None, epilog: str | None = None) -> None:
        super().__init__(prog, usage, description, epilog, formatter_class=argparse.RawDescriptionHelpFormatter)
        self.allow_abbrev = False  # a new option must not break a script that shortened an old one

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def fraction(text: str) -> float:
    value = float(text)
    if not 0 <= value <= 1:
        raise argparse.ArgumentTypeError(f"must be between 0 and 1, got {text}")
    return value


def _setting(text: str) -> tuple[str, float]:
    name, _, value = text.partition("=")
    try:
        return name.strip(), float(value)
    except ValueError:
        raise argparse.ArgumentTypeError(f'expected NAME=NUMBER, as in near_px=150, got "{text}"') from None


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.lower().partition("x")
    if not (width.isdecimal() and height.isdecimal() and int(width) * int(height)):
        raise argparse.ArgumentTypeError(f'expected WIDTHxHEIGHT, as in 640x480, got "{text}"')
    return int(width), int(height)


def add_rule_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("rules").add_argument
    add("--rules", default="default", metavar="FILE|PRESET", help="a rule file or a preset (see: vrd-rules rules list)")
    add(
        "--set",
        type=_setting,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="change one of the rules' params",
    )
    add(
        "--min-score", type=fraction, metavar="X", help="leave out relations that score less (default: the rule file's)"
    )


def add_detector_options(parser: argparse.ArgumentParser, *, from_file: bool = True) -> None:
    add = parser.add_argument_group("objects").add_argument
    add(
        "--model",
        metavar="NAME|PATH",
        help="an Ultralytics name or .pt file, or a Hugging Face id (default: yolo11n.pt)",
    )
    add("--conf", type=fraction, metavar="X", help="keep detections from this confidence up (default: the rule file's)")
    add("--device", default="cpu", metavar="D", help="cpu (default), cuda, cuda:N or mps")
    if from_file:
        add("--detections", metavar="FILE", help="take objects from scene records, COCO results or YOLO labels")
        add("--names", metavar="FILE", help="class names for those: a list, a data.yaml or COCO annotations")
        add("--size", type=_size, metavar="WxH", help="the image size, where neither that file nor a photo gives it")


def rules_from(options: argparse.Namespace) -> "RuleSet":
    from vrd_rules.rules.loader import load_rules

    return load_rules(options.rules, params=dict(options.set))


def pipeline_from(options: argparse.Namespace, rules: "RuleSet") -> "Pipeline":
    from vrd_rules.pipeline import Pipeline

    return Pipeline(rules, options.model, conf=options.conf, min_score=options.min_score, device=options.device)
