"""vrd-rules SOURCE..."""

import argparse
import threading
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from vrd_rules import __version__
from vrd_rules.batch.figure_names import FigureNames
from vrd_rules.batch.jobs import Job
from vrd_rules.batch.work import Worker
from vrd_rules.cli import COMMANDS, DONE, INPUT_FAILED, many, painter
from vrd_rules.cli import options as shared
from vrd_rules.cli.options import Parser
from vrd_rules.cli.printing import file_printer, screen_printer
from vrd_rules.data.scene import Scene
from vrd_rules.errors import UsageError
from vrd_rules.io.drafts import is_stream
from vrd_rules.io.outputs import Outputs
from vrd_rules.io.provenance import Provenance
from vrd_rules.io.sources import is_url, split_sources
from vrd_rules.io.writers.forms import Form
from vrd_rules.io.writers.graphs import GRAPH_FORMATS
from vrd_rules.parallel import keep_to_one_core
from vrd_rules.rules.explain.query import parse_query
from vrd_rules.rules.language.loader import load_rules
from vrd_rules.text import printable


def _parser() -> Parser:
    commands = "\n".join(f"  {name:<10}{about}" for name, about in COMMANDS.items())
    parser = Parser(
        "vrd-rules",
        "Say how the objects in a picture relate, and draw it.",
        usage="vrd-rules SOURCE... [options]\n       vrd-rules COMMAND [--help]",
        epilog=f"commands:\n{commands}\n\nexit status: 0 done; 1 some input failed; 2 bad arguments or rules",
    )
    parser.add_argument(
        "sources",
        nargs="*",
        metavar="SOURCE",
        help="an image, a folder, a glob, a video, a webcam's number or a stream's URL",
    )
    parser.add_argument("--version", action="version", version=f"vrd-rules {__version__}")
    add = parser.add_argument_group("output").add_argument
    add(
        "-o",
        "--output",
        metavar="PATH",
        help="a .png, .jpg, .svg or .pdf figure, a .graphml, .dot or .json graph, or a folder (default: this folder)",
    )
    add("--json", action="store_true", help="print one scene record a line")
    add("--csv", nargs="?", const="", metavar="FILE.csv", help="print one relation a row, or write them to that file")
    add("--caption", action="store_true", help="print each scene in plain sentences")
    add("--graph", action="store_true", help="draw the relations as nodes and links, in place of the list")
    add("--find", metavar="SENTENCE", help='list only the photos with this relation, as in "person riding horse"')
    add("--no-figure", action="store_true", help="write no figure")
    add("--force", action="store_true", help="replace a file that would otherwise be left alone")
    add("--explain", action="store_true", help="give each relation's conditions with the measured numbers")
    add("--steps", type=Path, metavar="FILE.gif", help="animate the way from one photo to its relations")
    add("--compare", metavar="FILE|PRESET", help="draw and print these rules' relations beside those of --rules")
    shared.add_shortlist_options(parser)
    shared.add_rule_options(parser)
    shared.add_detector_options(parser)
    shared.add_clip_options(parser)
    many.add_run_options(parser)
    add = parser.add_argument_group("video").add_argument
    add("--every", type=int, default=1, metavar="N", help="look at every Nth frame")
    add("--hold", type=float, metavar="SECONDS", help="how long a relation outlasts its last sighting (default: 1)")
    add("--events", type=Path, metavar="FILE.json", help="write the events there, also with --no-figure")
    add("--follow", action="store_true", help="print a JSON line when an event starts, and one when it ends")
    add("--snapshots", metavar="FOLDER", help="save each event's figure there, with its explanation")
    add("--fps", type=shared.frame_rate, metavar="N", help="the frame rate of --detections, where it has no times")
    add("--no-skip", action="store_true", help="run the detector on frames that show nothing new too")
    return parser


def _options(arguments: Sequence[str]) -> argparse.Namespace:
    parser = _parser()
    # In `--csv photos`, photos is a source.
    following = zip(arguments, [*arguments[1:], ""], strict=False)
    words = ["--csv=" if word == "--csv" and not after.lower().endswith(".csv") else word for word, after in following]
    options = parser.parse_intermixed_args(words)
    shared.check_objects(parser, options)
    if options.json and options.csv == "":
        parser.error("--json and --csv cannot both print; name a file, as in --csv relations.csv")
    if options.caption and (options.json or options.csv == "" or options.explain):
        parser.error("--caption does not go with --json, --explain or a printed --csv")
    if options.follow and (options.json or options.csv == "" or options.caption):
        parser.error("--follow does not go with --json, --caption or a printed --csv")
    if options.steps and (options.steps.suffix.lower() != ".gif" or options.resume or options.scheduler):
        parser.error("--steps takes the name of a .gif, and does not go with --resume or --scheduler")
    if options.events and options.events.suffix.lower() != ".json" and not is_stream(options.events):
        parser.error(f"--events takes the name of a .json file, got {options.events}")
    options.no_figure |= options.find is not None and options.output is None
    return options


def _form(options: argparse.Namespace) -> Form:
    if options.caption:
        return Form("caption")
    if options.json or options.csv == "":
        return Form("json" if options.json else "csv", options.explain)
    return Form("text" if options.find is None or options.explain else "name", options.explain)


def _plays_detections(options: argparse.Namespace, photos: list[str], videos: list[str]) -> bool:
    """Say whether --detections is footage. Options that need footage are refused where there is none."""
    asked = next((name for name in ("events", "follow", "snapshots", "fps") if getattr(options, name)), None)
    if asked and photos and not videos:
        raise UsageError(f"--{asked} is for a video or its saved boxes, and {photos[0]} is taken as photos")
    if not options.detections or (photos and not videos):
        return False
    is_movie = (options.output or "").lower().endswith(".mp4")
    return bool(
        videos or asked or is_movie or options.hold is not None or options.every != 1 or shared.holds_tracks(options)
    )


def main(arguments: Sequence[str]) -> int:
    options = _options(arguments)
    importing = threading.Thread(target=import_module, args=["vrd_rules.render.export"])
    draw = None
    if not options.no_figure and Path(options.output or "").suffix.lower() not in GRAPH_FORMATS:
        if not (options.compare or options.steps or options.scheduler) and painter.pays_for(options.sources):
            draw = painter.SidePainter()
            if painter.has_small_model(options):
                keep_to_one_core()
        else:
            importing.start()  # matplotlib loads while the model does

    rules, other_rules = shared.rules_from(options), options.compare and load_rules(options.compare)
    if options.find is not None:
        parse_query(options.find, rules)  # before the model loads
    photos, videos = split_sources(options.sources)
    plays = _plays_detections(options, photos, videos)
    jobs, inputs = ([], []) if plays else shared.jobs_from(options, photos)
    sources = [*(photos if plays else (job.photo.path for job in jobs)), *videos]
    read = (getattr(options, name) for name in ("rules", "compare", "detections", "names", "model", "pose_model"))
    outputs = Outputs([*sources, *read], force=options.force)
    figures = FigureNames(outputs, options.output, len(sources)) if jobs and not options.no_figure else None
    steps = options.steps and outputs.named(options.steps)
    origin = Provenance([source for source in (*options.sources, options.detections) if source and not is_url(source)])
    rows = outputs.named(options.csv, [".csv"], origin) if options.csv else None
    if options.steps and len(jobs) != 1:
        raise UsageError(f"--steps animates one photo, and there are {len(jobs):,}")
    if videos:
        import_module("vrd_rules.io.video")  # a missing extra is told before a model is fetched
    if videos or plays:
        from vrd_rules.cli import video_outputs as video

        planned = video.plan(videos, options, outputs, len(sources))
    if options.workers != 1 and (len(jobs) > 1 or videos):
        keep_to_one_core()  # or the model would be loaded twice
    pipeline = shared.pipeline_from(options, rules)
    compared = shared.pipeline_from(options, other_rules, pipeline) if other_rules else None
    if compared:
        compared.shortlist = pipeline.shortlist
    worker = Worker(pipeline, _form(options), options.find, bool(options.csv), compared, options.graph, draw)
    failed, has_results = list[str](), False
    with screen_printer(worker.form, resume=options.resume) as show, file_printer(rows) as table:
        show(worker.form.heading, None)
        table(Form("csv").heading)
        for job, outcome in many.outcomes(jobs, worker, options, inputs, figures) if jobs else ():
            is_result = not outcome.error and (outcome.text or options.find is None)
            show(outcome.text, job.photo.path if is_result else None)
            table(outcome.rows)
            failed += [job.photo.path] * bool(outcome.error)
            has_results |= not outcome.error
            if steps and outcome.scene:
                steps.save(_with_pixels(job, outcome.scene, options).save_steps)
                show(printable(f"  steps: {steps.path}") + "\n" if worker.form.kind == "text" else "", None)
        for plan in planned if videos or plays else ():
            if importing.is_alive():  # two threads that enter matplotlib by different modules break its import
                importing.join()
            frames, gaps = video.run(plan, worker, options, lambda text: show(text, None), table)
            failed += [gaps] * bool(gaps)
            has_results |= frames > 0
        if rows:
            rows.gaps, rows.is_cut_off = "\n".join(failed), bool(sources or plays) and not has_results
    return INPUT_FAILED if failed else DONE


def _with_pixels(job: Job, scene: Scene, options: argparse.Namespace) -> Scene:
    """--detections with --no-figure has not read the photo."""
    return replace(scene, pixels=job.pixels()) if scene.pixels is None and options.sources else scene
