"""vrd-rules activity train|eval|predict"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from vrd_rules.batch.figure_names import FigureNames
from vrd_rules.cli import DONE, INPUT_FAILED, report
from vrd_rules.cli.options import Parser
from vrd_rules.errors import InputError
from vrd_rules.io.naming import format_of
from vrd_rules.io.outputs import Outputs
from vrd_rules.io.provenance import Provenance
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
    add("--force", action="store_true", help="replace a file that would otherwise be left alone")
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add("--model", metavar="NAME|PATH", help="the detector that finds the people (default: yolo11n.pt)")
    add("--device", default="cpu", metavar="D", help="cpu (default), cuda, cuda:N or mps")
    options = parser.parse_intermixed_args(arguments)
    if bool(options.clips) != (options.action == "predict"):
        parser.error("train and eval take one table; predict takes the trained model and then the clips")
    outputs = Outputs([options.file, options.model, *options.clips], force=options.force)
    return {"train": _train, "eval": _eval, "predict": _predict}[options.action](options, outputs)


def _train(options: argparse.Namespace, outputs: Outputs) -> int:
    from vrd_rules.activity import train

    output = outputs.named(options.output or "activity.npz", [".npz"], Provenance([options.file]), same_origin=True)
    trained = train(options.file, options.model, device=options.device, seed=options.seed, progress=True)
    output.gaps = "\n".join(trained.left_out)
    path = output.save(trained.save)
    print(printable(f"learned {', '.join(trained.labels)}"), printable(f"  model: {path}"), sep="\n")
    return INPUT_FAILED if trained.left_out else DONE


def _eval(options: argparse.Namespace, outputs: Outputs) -> int:
    from vrd_rules.activity import evaluate

    picture, origin = None, Provenance([options.file])
    if options.output and not options.no_figure:
        format_of(Path(options.output))
        picture = outputs.named(options.output, origin=origin)
    elif not options.no_figure:
        (picture,) = outputs.default(Path(), "confusion", ["{stem}{number}.png"], origin)
    result = evaluate(options.file, options.model, device=options.device, seed=options.seed, progress=True)
    print(json.dumps(result.to_dict()) if options.json else result, flush=True)
    if picture:
        picture.gaps = "\n".join(result.left_out)
        path = picture.save(result.save)
        print(printable(f"  confusion matrix: {path}") + "\n" if not options.json else "", end="")
    return INPUT_FAILED if result.left_out else DONE


def _predict(options: argparse.Namespace, outputs: Outputs) -> int:
    from vrd_rules.activity import ActivityModel

    figures = None if options.no_figure else FigureNames(outputs, options.output, len(options.clips))
    trained, status = ActivityModel.load(options.file, options.model, device=options.device), DONE
    form = Form("json" if options.json else "text", explain=True)
    for clip in options.clips:
        try:
            scene = trained(clip)
        except InputError as error:
            report(error)
            print(form.failure(clip, error), end="")
            status = INPUT_FAILED
            continue
        figure = figures.of(Photo(clip, Path(clip).name)).save(scene.save) if figures else None
        print(form.text(scene, figure), end="", flush=True)
    return status
