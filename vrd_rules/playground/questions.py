"""The fields of what the page sends, checked."""

from typing import Any

from vrd_rules.data.scene import Scene
from vrd_rules.errors import InputError

MOST_BOXES, MOST_LABELLED = 300, 1000

Record = dict[str, Any]


def field_of(question: Any, key: str, kind: Any, default: Any = None) -> Any:
    value = question.get(key, default) if isinstance(question, dict) else None
    if not isinstance(value, kind):
        raise InputError(f'the request lacks "{key}", or has it in the wrong form')
    return value


def given_scene(record: Any) -> Scene:
    scene = Scene.from_dict(record)
    if len(scene.objects) > MOST_BOXES:
        raise InputError(f"the playground takes at most {MOST_BOXES} boxes in a scene")
    return scene
