"""Videos, webcams and streams from the command line."""

import argparse
import json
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
from vrd_rules.io.files import same_file
from vrd_rules.io.naming import OutputNames
from vrd_rules.io.sources import is_url
from vrd_rules.io.video import video_name
from vrd_rules.progress import progress_bar


class Plan(NamedTuple):
    source: str
    movie: Path | None = None
    timeline: Path | None = None
    events: Path | None = None


def plan(sources: Sequence[str], options: argparse.Namespace, photos: Sequence[str]) -> list[Plan]:
    """Give each video outputs of its own that are none of the inputs."""
    for name in ("detections", "scheduler", "resume", "steps", "compare"):
        if getattr(options, name):
            raise UsageError(f"--{name} is for photos, and {video_name(sources[0])} is a video")
    if options.events and len(sources) > 1:
        raise UsageError("--events names the file of one video; with several, each gets its own beside its figure")
    plans, names = [], OutputNames(options.output, [*sources, *photos])
    if names.file and names.file.suffix.lower() != ".mp4":
        raise UsageError(f"{names.file}: for a video, -o is an .mp4 file or a folder")
    for source in sources:
        movie = names.take(
            "stream" if is_url(source) else Path(video_name(source)).stem, "{stem}{number}_relations.mp4"
        )
        stem = movie.stem if names.file else movie.stem.removesuffix("_relations")
        beside = movie.with_name(f"{stem}_timeline.png"), options.events or movie.with_name(f"{stem}_events.json")
        plans.append(Plan(source, events=options.events) if options.no_figure else Plan(source, movie, *beside))
        for path in plans[-1][2:]:
            if path and same_file(source, path):
                raise UsageError(f"{path}: this is the input video, and it will not be overwritten")
    return plans


def run(plan: Plan, worker: Worker, options: argparse.Namespace, show: Printer, table: Printer) -> bool:
    """Say whether the whole video could be read."""
    frames, by_frame, video = 0, worker.form.kind in ("json", "csv"), None
    try:
        video = VideoRun(worker.pipeline, plan.source, every=options.every, hold=options.hold, workers=options.workers)
        with ExitStack() as stack:
            if plan.movie:
                from vrd_rules.render.movie import movie

                add = stack.enter_context(movie(plan.movie, video.step))
            for scene in progress_bar(video, "frames", total=video.video.expected):
                frames += 1
                if plan.movie:
                    add(scene)
                if by_frame or worker.with_rows:
                    outcome = worker.outcome(scene)
                    show(outcome.text * by_frame)
                    table(outcome.rows)
    except InputError as error:
        report(error)
        show(worker.form.failure(video_name(plan.source), error))
        return False
    except KeyboardInterrupt:
        if not (video and video.video.is_live):  # for a live source it is the usual way to stop
            raise
    finally:
        if video and frames:
            _finish(plan, video, frames, worker, None if by_frame else show)
    return not (video and video.video.damage)


def _finish(plan: Plan, video: VideoRun, frames: int, worker: Worker, show: Printer | None) -> None:
    events = [event for event in video.events if not worker.query or worker.query.matches(event.relation)]
    with file_printer(plan.events) as write:
        write("[" + ",\n ".join(json.dumps(event.to_dict()) for event in events) + "]\n")
    if plan.timeline:
        video.save_timeline(plan.timeline)
    if show and (events or not worker.query):
        heading = f"{video.video.name}: {text.count(frames, 'frame')}, {text.count(len(events), 'event')}"
        files = (
            f"  {kind}: {path}" for kind, path in zip(("video", "timeline", "events"), plan[1:], strict=True) if path
        )
        lines = [f"{heading} ({video.detector})", *map(str, events), *files]
        show("".join(f"{text.printable(line)}\n" for line in lines))
