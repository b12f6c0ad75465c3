"""Scores rules, or saved predictions, against labels."""

import textwrap
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from vrd_rules.errors import UsageError, VrdError, check_fraction, log, suggest
from vrd_rules.evaluation import predictions as sources
from vrd_rules.evaluation import protocols
from vrd_rules.evaluation.comparison import Comparison, is_covered
from vrd_rules.evaluation.datasets import read_dataset
from vrd_rules.evaluation.protocols import PROTOCOLS, Scores
from vrd_rules.io.readers.detections import Detections
from vrd_rules.io.verbs import CLASSES
from vrd_rules.models.detectors import Model
from vrd_rules.pipeline import Pipeline
from vrd_rules.progress import progress_bar
from vrd_rules.rules.language.loader import load_rules
from vrd_rules.rules.ruleset import RuleSet
from vrd_rules.text import StrPath, printable

SPLITS = ("all", "training", "validation")


@dataclass(frozen=True)
class Evaluation:
    """`summary` has the headline figures and `rows` those of each predicate or class, all from 0 to 1."""

    labels: str
    images: int
    protocol: str
    boxes: str
    source: str
    min_score: float
    scores: Scores = field(repr=False)
    photos: list[str | None] | None = field(repr=False)
    uncovered: list[str]  # the rows whose predicate no rule says, or no prediction

    @property
    def summary(self) -> dict[str, float]:
        return self.scores.summary

    @property
    def rows(self) -> dict[str, dict[str, float]]:
        return self.scores.rows

    @property
    def covered(self) -> dict[str, float]:
        """The mean of each column over the other rows. In `summary`, the uncovered ones count as zero."""
        rows = list(self._covered_rows().values())
        return {f"mean_{key}": float(np.mean([row[key] for row in rows])) for key in self._columns() if rows}

    def _covered_rows(self) -> dict[str, dict[str, float]]:
        uncovered = set(self.uncovered)
        return {name: row for name, row in self.rows.items() if name not in uncovered}

    def _columns(self) -> list[str]:
        return [key for key in next(iter(self.rows.values()), {}) if key not in ("labels", "rare")]

    def to_dict(self) -> dict[str, Any]:
        about = {key: getattr(self, key) for key in ("labels", "images", "protocol", "boxes", "source", "min_score")}
        figures = {key: getattr(self, key) for key in ("summary", "covered", "uncovered", "rows")}
        return {**about, "metric": "; ".join(filter(None, (self.scores.title, self.scores.note))), **figures}

    def __str__(self) -> str:
        lines = [
            f"{self.source} on {self.labels}, {self.images:,} images, scores from {self.min_score:g}",
            f"boxes: {self.boxes}" + (" (not comparable with figures from pixels)" if self.boxes == "given" else ""),
            f"{self.scores.title}, in %",
            *filter(None, [self.scores.note]),
            "",
        ]
        rows, is_listed = self._covered_rows(), self.protocol != "hico"  # its 600 rows are in the JSON
        if is_listed and rows:
            width, columns = max(map(len, rows)), {key: max(len(_heading(key)), 10) for key in self._columns()}
            lines.append(f"{'':{width}}  labels" + "".join(f"  {_heading(key):>{n}}" for key, n in columns.items()))
            for name, row in rows.items():
                figures = "".join(f"  {100 * row[key]:{n}.2f}" for key, n in columns.items())
                lines.append(f"{name:{width}}  {row['labels']:6}{figures}")
            lines.append("")
        if self.uncovered:
            if rows:
                lines += [f"over the {len(rows)} covered:", *summary_lines(self.covered), ""]
            names = ", ".join(f"{name} ({self.rows[name]['labels']})" for name in self.uncovered)
            rest = (
                f"{len(self.uncovered)} not covered, and so never predicted"
                + f", with their labels: {names}" * is_listed
            )
            lines += [*textwrap.wrap(rest, 100), "", f"over all {len(self.rows)}, where those count as zero:"]
        return "\n".join(map(printable, lines + summary_lines(self.summary)))

    def save_curves(self, path: StrPath) -> None:
        """Plot precision against recall for the twelve predicates or classes with the most labels."""
        from vrd_rules.evaluation.pictures import save_curves

        save_curves(self.scores.curves, f"{self.source} on {self.labels}, {self.boxes} boxes", Path(path))

    def save_gallery(self, path: StrPath) -> None:
        """Draw the surest wrong answers and the largest missed labels on their photos."""
        from vrd_rules.evaluation.pictures import save_gallery

        if self.photos is None:
            raise UsageError("the gallery needs the photos: name their folder")
        save_gallery(self.scores, self.photos, Path(path))


def summary_lines(summary: dict[str, float]) -> list[str]:
    width = max(len(_heading(key)) for key in summary)
    return [f"{_heading(key):{width}}  {100 * value:6.2f}" for key, value in summary.items()]


def _heading(key: str) -> str:
    words = {"map": "mAP", "ap": "AP", "f1": "F1"}
    return " ".join(words.get(word, word) for word in key.replace("recall_at_", "R@").split("_"))


def evaluate(
    labels: StrPath,
    rules: StrPath | RuleSet = "default",
    *,
    predictions: StrPath | None = None,
    detections: StrPath | None = None,
    photos: StrPath | None = None,
    given_boxes: bool = False,
    protocol: str | None = None,
    split: str = "all",
    per_pair: int = 1,
    min_score: float | None = None,
    names: StrPath | None = None,
    columns: str | None = None,
    class_ids: str | None = None,
    model: Model | None = None,
    progress: bool = False,
    **detector_options: Any,
) -> Evaluation:
    """Score rules on the labels' own boxes, on `detections` or on `photos`; or score saved `predictions`."""
    check_fraction("min_score", min_score)
    for name, value, options in (("protocol", protocol or PROTOCOLS[0], PROTOCOLS), ("split", split, SPLITS)):
        if value not in options:
            raise UsageError(f'unknown {name} "{value}"; {suggest(value, options)}')
    if bool(predictions) + bool(detections) + given_boxes > 1:
        raise UsageError("give only one of predictions, detections and given boxes")
    needs_pixels = detector_options.get("clip") or detector_options.get("pose")
    if needs_pixels and (not photos or predictions or detections or given_boxes):
        raise UsageError("CLIP and pose are scored from photos only; or save their output and give that as predictions")
    if per_pair < 1:
        raise UsageError(f"predicates per pair must be 1 or more, got {per_pair}")
    rule_set = rules if isinstance(rules, RuleSet) else load_rules(rules)
    dataset = read_dataset(Path(labels))
    protocol = protocol or dataset.protocol
    if split != "all":
        dataset = dataset.only(dataset.is_validation() == (split == "validation"))
    if min_score is None:  # the benchmarks judge a whole ranking
        min_score = rule_set.min_score if protocol == "scenes" and not predictions else 0.0
    paths = sources.find_labelled_photos(dataset, Path(photos)) if photos else None
    source, own_boxes = f"rules {rule_set.name}", [dataset.truth, dataset.given]
    if predictions:
        source, predicted = Path(predictions).name, sources.saved_predictions(dataset, Path(predictions), Path(labels))
    elif detections:
        saved = Detections(Path(detections), Path(names) if names else None, columns, class_ids)
        found = sources.saved_detections(dataset, saved, paths, detector_options.get("conf"))
        source, predicted = f"{source} with {Path(detections).name}", found.related_by(rule_set, min_score)
    elif photos and paths and not given_boxes:
        if None in paths:
            found_count = len(paths) - paths.count(None)
            log.warning("%s has %d of the %d labelled images; only those are scored", photos, found_count, len(paths))
        dataset, paths = dataset.only(np.array([path is not None for path in paths])), [p for p in paths if p]
        pipeline = Pipeline(rule_set, model, min_score=min_score, **detector_options)
        scenes = progress_bar(pipeline.map(filter(None, paths), on_error=_stop), "photos", progress, len(paths))
        source, predicted = f"{source} with {pipeline.detector.name}", sources.aligned(dataset, scenes, Path(photos))
        own_boxes = []
    else:
        predicted, own_boxes = dataset.given.related_by(rule_set, min_score), [dataset.given]
    predicted = sources.in_labels_pixels(dataset, predicted)
    rows = next((r for table in own_boxes if (r := sources.rows_in_labels(predicted, table)) is not None), None)
    compared = Comparison.of(dataset.truth, predicted, rule_set)
    compared = compared.keeping(compared.predicted.links.score >= min_score) if min_score else compared
    if not len(compared.predicted.links):
        wanted = ", ".join(dataset.truth.predicates[:8])
        log.warning("nothing was predicted for the labels' predicates (%s); check that the names agree", wanted)
    scores = score(compared, protocol, per_pair, rows)
    boxes = "detected" if rows is None else "given"
    said = set(predicted.predicates) if predictions else {rule.key for rule in rule_set.rules}
    verbs = {f"{verb} {label}": verb for verb, label in CLASSES} if protocol == "hico" else {}
    uncovered = [name for name in scores.rows if not is_covered(verbs.get(name, name), said)]
    return Evaluation(
        dataset.name, len(dataset.truth.images), protocol, boxes, source, min_score, scores, paths, uncovered
    )


def _stop(_: str | None, error: VrdError) -> None:
    raise error


def score(compared: Comparison, protocol: str, per_pair: int = 1, given_rows: np.ndarray | None = None) -> Scores:
    others = {"scenes": protocols.score_scenes, "hico": protocols.score_hico, "vcoco": protocols.score_vcoco}
    return protocols.score_vrd(compared, per_pair, given_rows) if protocol == "vrd" else others[protocol](compared)
