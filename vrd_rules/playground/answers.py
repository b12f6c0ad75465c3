"""What the page asks of the engine, as plain data in and out. Every question brings its own rules and boxes."""

from dataclasses import replace

from vrd_rules.data.scene import Scene
from vrd_rules.io.readers.class_names import COCO_LABELS
from vrd_rules.pipeline import Pipeline
from vrd_rules.playground.cautions import cautions
from vrd_rules.playground.live_rules import NAME, live_rules
from vrd_rules.playground.questions import Record, field_of, given_scene
from vrd_rules.playground.sightings import picture_of, replayed
from vrd_rules.render.export import figure_bytes
from vrd_rules.render.figure import MAX_ROWS, first_relations
from vrd_rules.render.looks import looks_of
from vrd_rules.render.shapes import TEXT_ON
from vrd_rules.rules.explain.trials import Trial, Trials
from vrd_rules.rules.language.draft import source_of
from vrd_rules.rules.language.editing import with_param
from vrd_rules.rules.problems import RuleProblems
from vrd_rules.rules.ruleset import RuleSet

MOST_LISTED, MOST_TRIALS = 100, 12


def relate(question: Record) -> Record:
    """Return the objects, the relations, the trials of the `chosen` boxes and the params; or the rules' problems."""
    text, asked = field_of(question, "rules", str), field_of(question, "scene", dict)
    try:
        rules = live_rules(text)
    except RuleProblems as error:
        problems = {"problems": [problem.to_dict() for problem in error.problems]}
        if not question.get("needs_boxes"):
            return problems
        return {**problems, "objects": [item.to_dict() for item in _scene(asked, live_rules("rules: []"))[1].objects]}
    for name, value in field_of(question, "set", dict, {}).items():
        rules.with_params({name: value})  # which checks both
        rules = live_rules(text := with_param(text, name, value))
    pipeline, scene = _scene(asked, rules)
    ids = scene.objects.ids
    chosen = [ids.index(item) for item in field_of(question, "chosen", list, [])[:2] if item in ids]
    trials = Trials(scene).between(chosen[0], chosen[-1]) if chosen else []
    looks = looks_of(scene, first_relations(scene, MAX_ROWS))  # those of the figure
    detector = field_of(question, "detector", dict, {})
    labels = {*(field_of(detector, "labels", list | None) or COCO_LABELS), *scene.objects.labels}
    name, lines = field_of(detector, "name", str, "the default detector"), source_of(text, NAME)[1].lines
    return {
        "problems": [],
        "cautions": cautions(rules, lines, name, labels, bool(detector.get("masks"))),
        "rules": text if "set" in question else None,
        "params": rules.params,
        "predicates": rules.predicates,
        "symmetric": sorted(rules.symmetric_predicates),
        "groups": sorted(rules.vocabulary.groups),
        "reference_size": rules.reference_size,
        "min_score": rules.min_score,
        "conf": [pipeline.conf, pipeline.faint_conf],
        "objects": [item.to_dict() for item in scene.objects if not item.polygon] if "sighting" in asked else None,
        "zones": [item.to_dict() for item in scene.objects if item.polygon],
        "looks": [[id_, look.colour, TEXT_ON[look.colour], look.pattern] for id_, look in looks.items()],
        "relations": [{**r.to_dict(), "sentence": r.numbered} for r in scene.relations[:MOST_LISTED]],
        "count": len(scene.relations),
        "trials": [_told(trial) for trial in trials[:MOST_TRIALS]],
    }


def figure(question: Record) -> bytes:
    asked, picture = field_of(question, "scene", dict), field_of(question, "picture", str, "")
    scene = _scene(asked, live_rules(field_of(question, "rules", str)))[1]
    pixels = picture_of(picture) if picture else None
    return figure_bytes(replace(scene, image=field_of(asked, "image", str | None), pixels=pixels), "png")


def _scene(asked: Record, rules: RuleSet) -> tuple[Pipeline, Scene]:
    """A photo's boxes follow the rules' `conf` until they are edited. From then on they are given."""
    if "sighting" in asked:
        return replayed(asked, rules)
    pipeline = Pipeline.for_given(rules)
    return pipeline, pipeline.relate(given_scene(asked))


def _told(trial: Trial) -> Record:
    verdict = trial.verdict.replace("so it needs --clip", "and the playground does not ask CLIP")
    return {**trial.to_dict(), "verdict": verdict}
