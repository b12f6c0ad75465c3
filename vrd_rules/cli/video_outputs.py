"""Videos, webcams and streams from the command line."""

import argparse
import json
import os
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from vrd_rules import text
from vrd_rules.batch.video_run import VideoRun
from vrd_rules.batch.work import Worker
from vrd_rules.cli import report
from vrd_rules.cli.printing import Printer, file_printer
from vrd_rules.errors import InputError, UsageError
from vrd_rules.io.marks import read_mark
from vrd_rules.io.naming import names_a_file
from vrd_rules.io.outputs import Output, Outputs
from vrd_rules.io.provenance import Provenance
from vrd_rules.io.sources import is_url
from vrd_rules.io.video import video_name
from vrd_rules.progress import progress_bar


class Plan(NamedTuple):
    source: str
    movie: Output | None = None
    timeline: Output | None = None
    events: Output | None = None

    @property
    def files(self) -> list[Output]:
        return [file for file in self[1:] if file]


def plan(sources: Sequence[str], options: argparse.Namespace, outputs: Outputs, inputs: int) -> list[Plan]:
    """Give each video outputs of its own that are none of the inputs."""
    for name in ("detections", "scheduler", "resume", "steps", "compare"):
        if getattr(options, name):
            raise UsageError(f"--{name} is for photos, and {video_name(sources[0])} is a video")
    if options.events and len(sources) > 1:
        raise UsageError("--events names the file of one video; with several, each gets its own beside its figure")
    is_file = options.output is not None and names_a_file(options.output, inputs)
    if is_file and Path(options.output).suffix.lower() != ".mp4":
        raise UsageError(f"{options.output}: for a video, -o is an .mp4 file or a folder")
    return [_plan(source, options, outputs, is_file) for source in sources]


def _plan(source: str, options: argparse.Namespace, outputs: Outputs, is_file: bool) -> Plan:
    # A camera never shows the same again, and even a hash of its URL could give the password away.
    origin = Provenance([source] if os.path.isfile(source) else [])
    events = options.events and outputs.named(options.events, origin=origin)
    if options.no_figure:
        return Plan(source, events=events)
    beside = ["{stem}{number}_timeline.png", *["{stem}{number}_events.json"] * (not events)]
    if is_file:
        movie = outputs.named(options.output, origin=origin)
        replaced = read_mark(movie.path, verify=False) if movie.path.is_file() else None
        files = [movie, *outputs.default(movie.path.parent, movie.path.stem, beside, origin, also=replaced)]
    else:
        stem = "stream" if is_url(source) else Path(video_name(source)).stem
        files = outputs.default(Path(options.output or ""), stem, ["{stem}{number}_relations.mp4", *beside], origin)
    return Plan(source, files[0], files[1], events or files[2])


def run(plan: Plan, worker: Worker, options: argparse.Namespace, show: Printer, table: Printer) -> tuple[int, str]:
    """Return the number of frames that were done, and what is missing unless the whole video could be read."""
    frames, by_frame, video = 0, worker.form.kind in ("json", "csv", "caption"), None
    stopped: BaseException | None = None
    try:
        video = VideoRun(worker.pipeline, plan.source, every=options.every, hold=options.hold, workers=options.workers)
        with ExitStack() as stack:
            if plan.movie:
                from vrd_rules.render.movie import movie

                add = stack.enter_context(
                    movie(plan.movie, video.step, is_live=video.video.is_live, graph=worker.graph)
                )
            for scene in progress_bar(video, "frames", total=video.video.expected):
                frames += 1
                if plan.movie:
                    add(scene)
                if by_frame or worker.with_rows:
                    outcome = worker.outcome(scene)
                    show(outcome.text * by_frame)
                    table(outcome.rows)
            for file in plan.files if video.video.damage else ():
                file.gaps = f"damaged; {frames} frames"
    except BaseException as error:
        stopped = error
    is_live = bool(video and video.video.is_live)
    has_ended = stopped is None or (is_live and isinstance(stopped, KeyboardInterrupt))
    if video and frames:
        if stopped:
            for file in plan.files:
                file.stopped_by(stopped, is_live=is_live)
        _finish(plan, video, frames, worker, show if has_ended and not by_frame else None)
    if isinstance(stopped, InputError):
        report(stopped)
        show(worker.form.failure(video_name(plan.source), stopped))
    elif stopped and not has_ended:
        raise stopped
    is_whole = has_ended and not (video and video.video.damage)
    return frames, "" if is_whole else f"{video_name(plan.source)} {frames}"


def _finish(plan: Plan, video: VideoRun, frames: int, worker: Worker, show: Printer | None) -> None:
    events = [event for event in video.events if not worker.query or worker.query.matches(event.relation)]
    with file_printer(plan.events) as write:
        write("[" + ",\n ".join(json.dumps(event.to_dict()) for event in events) + "]\n")
    if plan.timeline:
        plan.timeline.save(video.save_timeline)
    if show and (events or not worker.query):
        heading = f"{video.video.name}: {text.count(frames, 'frame')}, {text.count(len(events), 'event')}"
        files = (
            f"  {kind}: {file.path}"
            for kind, file in zip(("video", "timeline", "events"), plan[1:], strict=True)
            if file
        )
        lines = [f"{heading} ({video.detector})", *map(str, events), *files]
        show("".join(f"{text.printable(line)}\n" for line in lines))
