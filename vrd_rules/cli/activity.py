"""vrd-rules activity train|eval|predict"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from vrd_rules.batch.folders import with_figures
from vrd_rules.batch.jobs import Job
from vrd_rules.cli import DONE, INPUT_FAILED, report
from vrd_rules.cli.options import Parser
from vrd_rules.errors import InputError, ModelError, UsageError
from vrd_rules.io.naming import format_of
from vrd_rules.io.sources import Photo
from vrd_rules.io.writers.forms import Form
from vrd_rules.text import printable

_ACTIONS = """actions:
  train LABELS.csv [-o activity.npz]        learn from a table of clip, label and group
  eval LABELS.csv [-o confusion.png]        measure, leaving out one group at a time
  predict activity.npz CLIP... [-o PATH]    say what the people in each clip do"""


def main(arguments: Sequence[str]) -> int:
    parser = Parser("vrd-rules activity", "Recognise what two people do in a clip.", epilog=_ACTIONS)
    add = parser.add_argument
    add("action", choices=["train", "eval", "predict"])
    add("file", type=Path, metavar="FILE", help="the table, or for predict the trained model")
    add("clips", nargs="*", metavar="CLIP")
    add("-o", "--output", metavar="PATH", help="the model, the confusion matrix, or the figure or folder of figures")
    add("--json", action="store_true", help="eval: print one object; predict: print one scene record a line")
    add("--no-figure", action="store_true", help="write no picture")
    add("--force", action="store_true", help="train: replace a file that is no activity model")
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add("--model", metavar="NAME|PATH", help="the detector that finds the people (default: yolo11n.pt)")
    add("--device", default="cpu", metavar="D", help="cpu (default), cuda, cuda:N or mps")
    options = parser.parse_intermixed_args(arguments)
    if bool(options.clips) != (options.action == "predict"):
        parser.error("train and eval take one table; predict takes the trained model and then the clips")
    return {"train": _train, "eval": _eval, "predict": _predict}[options.action](options)


def _train(options: argparse.Namespace) -> int:
    from vrd_rules.activity import ActivityModel, train

    path = Path(options.output or "activity.npz")
    try:
        if path.exists() and not options.force:
            ActivityModel.load(path)
    except ModelError as error:
        raise UsageError(f"{path}: exists and is no activity model; add --force to replace it") from error
    trained = train(options.file, options.model, device=options.device, seed=options.seed, progress=True)
    trained.save(path)
    print(printable(f"learned {', '.join(trained.labels)}"), printable(f"  model: {path}"), sep="\n")
    return DONE


def _eval(options: argparse.Namespace) -> int:
    from vrd_rules.activity import evaluate

    format_of(picture := Path(options.output or "confusion.png"))  # before the long part
    result = evaluate(options.file, options.model, device=options.device, seed=options.seed, progress=True)
    print(json.dumps(result.to_dict()) if options.json else result, flush=True)
    if not options.no_figure:
        result.save(picture)
        print(printable(f"  confusion matrix: {picture}") + "\n" if not options.json else "", end="")
    return DONE


def _predict(options: argparse.Namespace) -> int:
    from vrd_rules.activity import ActivityModel

    trained, status = ActivityModel.load(options.file, options.model, device=options.device), DONE
    jobs = [Job(Photo(clip, Path(clip).name)) for clip in options.clips]
    form = Form("json" if options.json else "text", explain=True)
    for job in jobs if options.no_figure else with_figures(jobs, options.output):
        try:
            scene = trained(job.photo.path)
        except InputError as error:
            report(error)
            print(form.failure(job.photo.path, error), end="")
            status = INPUT_FAILED
            continue
        print(form.text(scene, job.figure and scene.save(job.figure)), end="", flush=True)
    return status
