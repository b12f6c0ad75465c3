"""Say how the objects in a picture relate, with a detector and rules that anyone can read."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from vrd_rules.data.objects import Object as Object
    from vrd_rules.data.objects import Objects as Objects
    from vrd_rules.data.relations import Event as Event
    from vrd_rules.data.relations import Relation as Relation
    from vrd_rules.data.scene import Scene as Scene
    from vrd_rules.errors import InputError as InputError
    from vrd_rules.errors import ModelError as ModelError
    from vrd_rules.errors import OutputError as OutputError
    from vrd_rules.errors import RuleError as RuleError
    from vrd_rules.errors import UsageError as UsageError
    from vrd_rules.errors import VrdError as VrdError
    from vrd_rules.evaluation.report import evaluate as evaluate
    from vrd_rules.fitting.validated import fit as fit
    from vrd_rules.io.readers.records import read_scenes as read_scenes
    from vrd_rules.labelling.freea import FreeA as FreeA
    from vrd_rules.labelling.labeller import Labeller as Labeller
    from vrd_rules.models.clip.scorer import Clip as Clip
    from vrd_rules.pipeline import Pipeline as Pipeline
    from vrd_rules.pipeline import detect as detect
    from vrd_rules.pipeline import why_not as why_not
    from vrd_rules.rules.language.loader import load_rules as load_rules
    from vrd_rules.rules.language.loader import parse_rules as parse_rules
    from vrd_rules.rules.ruleset import RuleSet as RuleSet
    from vrd_rules.streams.stream import Stream as Stream

__version__ = "0.1.0"

# Names load on first use, so that each command pays only for what it runs.
_NAMES_BY_MODULE = {
    "io.readers.records": ["read_scenes"],
    "errors": ["InputError", "ModelError", "OutputError", "RuleError", "UsageError", "VrdError"],
    "data.objects": ["Object", "Objects"],
    "pipeline": ["Pipeline", "detect", "why_not"],
    "rules.language.loader": ["load_rules", "parse_rules"],
    "rules.ruleset": ["RuleSet"],
    "data.relations": ["Event", "Relation"],
    "data.scene": ["Scene"],
    "streams.stream": ["Stream"],
    "models.clip.scorer": ["Clip"],
    "labelling.labeller": ["Labeller"],
    "labelling.freea": ["FreeA"],
    "evaluation.report": ["evaluate"],
    "fitting.validated": ["fit"],
}
_MODULE_BY_NAME = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names}

if not TYPE_CHECKING:
    __all__ = sorted(_MODULE_BY_NAME)

    def __getattr__(name: str) -> Any:
        if name not in _MODULE_BY_NAME:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_BY_NAME[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
