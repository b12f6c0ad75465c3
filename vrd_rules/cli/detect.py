"""vrd-rules SOURCE..."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from vrd_rules import __version__
from vrd_rules.cli import COMMANDS, DONE, INPUT_FAILED, report
from vrd_rules.cli.options import Parser, add_detector_options, add_rule_options, pipeline_from, rules_from
from vrd_rules.cli.start_up import import_in_background, import_numpy_without_threads
from vrd_rules.errors import VrdError
from vrd_rules.text import printable

if TYPE_CHECKING:
    from vrd_rules.batch.jobs import Job
    from vrd_rules.batch.work import GivenObjects
    from vrd_rules.pipeline import Pipeline


def _parser() -> Parser:
    commands = "\n".join(f"  {name:<10}{about}" for name, about in COMMANDS.items())
    parser = Parser(
        "vrd-rules",
        "Say how the objects in a picture relate, and draw it.",
        usage="vrd-rules SOURCE... [options]\n       vrd-rules COMMAND [--help]",
        epilog=f"commands:\n{commands}\n\nexit status: 0 done; 1 some input failed; 2 bad arguments or rules",
    )
    parser.add_argument("sources", nargs="*", metavar="SOURCE", help="an image, a folder or a glob")
    parser.add_argument("--version", action="version", version=f"vrd-rules {__version__}")
    add = parser.add_argument_group("output").add_argument
    add("-o", "--output", metavar="PATH", help="a .png, .jpg, .svg or .pdf file, or a folder (default: this folder)")
    add("--json", action="store_true", help="print one scene record a line")
    add("--no-figure", action="store_true", help="write no figure")
    add("--explain", action="store_true", help="give each relation's conditions with the measured numbers")
    add_rule_options(parser)
    add_detector_options(parser)
    return parser


def main(arguments: Sequence[str]) -> int:
    parser = _parser()
    options = parser.parse_intermixed_args(arguments)
    if not options.sources and not options.detections:
        parser.error("name a photo, or try: vrd-rules demo")
    if options.detections and options.model:
        parser.error("--detections takes the place of --model; give one of them")
    if not options.detections and (options.names or options.size):
        parser.error("--names and --size go with --detections")

    import_numpy_without_threads()
    if not options.no_figure:
        import_in_background("vrd_rules.render.output")
    from vrd_rules.batch.work import do_job

    jobs, finder = _plan(options)
    status = DONE
    for job in jobs:
        try:
            scene = do_job(job, finder)
        except VrdError as error:
            status = INPUT_FAILED
            report(error)
            if options.json:
                print(json.dumps({"image": job.photo.path, "error": str(error)}), flush=True)
            continue
        if options.json:
            print(json.dumps(scene.to_dict(explain=options.explain)), flush=True)
        else:
            figure = [printable(f"  figure: {job.figure}")] if job.figure else []
            print(scene.describe(explain=options.explain), *figure, sep="\n", flush=True)
    return status


def _plan(options: argparse.Namespace) -> tuple[list["Job"], "Pipeline | GivenObjects"]:
    from vrd_rules.batch.jobs import Job, jobs_from_detections, with_figures
    from vrd_rules.batch.work import GivenObjects
    from vrd_rules.media.sources import find_photos

    rules = rules_from(options)
    photos = list(find_photos(options.sources))
    if options.detections:
        from vrd_rules.records.detections import Detections

        detections = Detections(Path(options.detections), options.names and Path(options.names))
        jobs = list(jobs_from_detections(detections, photos))
    else:
        jobs = [Job(photo) for photo in photos]
    if not options.no_figure:
        jobs = list(with_figures(jobs, options.output))
    if options.detections:
        name = detections.path.name
        return jobs, GivenObjects(rules, name, options.conf, options.min_score, options.size, bool(photos))
    return jobs, pipeline_from(options, rules)
