"""The scene graph for other tools: GraphML, DOT, Visual Genome's JSON and networkx."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import PurePath
from typing import Any

from vrd_rules.data.columns import ObjectId
from vrd_rules.data.scene import Scene
from vrd_rules.extras import require_extra
from vrd_rules.text import printable

Attributes = dict[str, str | float]  # what every graph format can hold


def _text(text: str) -> str:
    """Replace what XML has no way to write."""
    return re.sub("[\ufffe\uffff]", "\ufffd", printable(text))


def _facts(scene: Scene) -> dict[ObjectId, dict[str, float]]:
    facts = {id_: dict[str, float]() for id_ in scene.objects.ids}
    for relation in scene.relations:
        if relation.object is None:
            facts[relation.subject.id][_text(relation.predicate)] = relation.score
    return facts


def _about(scene: Scene) -> Attributes:
    about = {
        "image": scene.image,
        "width": scene.width,
        "height": scene.height,
        "frame": scene.frame,
        "time": scene.time,
    }
    return {key: _text(value) if isinstance(value, str) else value for key, value in about.items() if value is not None}


def _nodes(scene: Scene) -> Iterator[tuple[ObjectId, Attributes]]:
    facts = _facts(scene)
    for item in scene.objects:
        # GML keeps `label` for the node's name, so there only `category` comes through.
        names = dict.fromkeys(("label", "category"), _text(item.label))
        box = dict(zip(("x1", "y1", "x2", "y2"), item.box, strict=True))
        yield item.id, {**names, "score": item.score, **box, "facts": json.dumps(facts[item.id], ensure_ascii=False)}


def _edges(scene: Scene) -> Iterator[tuple[ObjectId, ObjectId, Attributes]]:
    for r in scene.relations:
        if r.object:
            yield (
                r.subject.id,
                r.object.id,
                {"predicate": _text(r.predicate), "label": _text(r.phrase), "score": r.score},
            )


def _node_names(scene: Scene) -> dict[ObjectId, str]:
    """Return the ids as text, or else the positions: 1 and "1" must stay two nodes."""
    names = {id_: _text(str(id_)) for id_ in scene.objects.ids}
    return names if len(set(names.values())) == len(names) else {id_: str(place) for place, id_ in enumerate(names)}


def as_networkx(scene: Scene) -> Any:
    graph = require_extra("networkx", "graph", "to_networkx()").MultiDiGraph(**_about(scene))
    graph.add_nodes_from(_nodes(scene))
    graph.add_edges_from((start, end, edge["predicate"], edge) for start, end, edge in _edges(scene))
    return graph


def as_graphml(scene: Scene) -> str:
    from xml.etree.ElementTree import Element, SubElement, indent, tostring

    root, graph = (
        Element("graphml", xmlns="http://graphml.graphdrawing.org/xmlns"),
        Element("graph", edgedefault="directed"),
    )
    keys, names = dict[str, dict[str, str]](), _node_names(scene)

    def describe(element: Element, attributes: Attributes) -> None:
        for name, value in attributes.items():
            key, kind = f"{element.tag}_{name}", "string" if isinstance(value, str) else "double"
            keys.setdefault(key, {"id": key, "for": element.tag, "attr.name": name, "attr.type": kind})
            SubElement(element, "data", key=key).text = str(value)

    describe(graph, _about(scene))
    for id_, attributes in _nodes(scene):
        describe(SubElement(graph, "node", id=names[id_]), attributes)
    for start, end, attributes in _edges(scene):
        describe(SubElement(graph, "edge", source=names[start], target=names[end]), attributes)
    root.extend([*(Element("key", key) for key in keys.values()), graph])
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def _quoted(*lines: str | float) -> str:
    """Graphviz gives a meaning to backslashes, and to HTML's entities even in plain text."""
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    return '"' + "\\n".join(_text(str(line)).translate(escapes) for line in lines) + '"'


def as_dot(scene: Scene) -> str:
    def listed(attributes: Attributes, *label: str) -> str:
        rest = (f"{name}={_quoted(value)}" for name, value in attributes.items() if name not in ("label", "facts"))
        return f"[label={_quoted(*label)}, {', '.join(rest)}];"

    names, facts = _node_names(scene), _facts(scene)
    lines = ["rankdir=LR;", "node [shape=box];"]
    for item, (id_, attributes) in zip(scene.objects, _nodes(scene), strict=True):
        lines.append(f"{_quoted(names[id_])} {listed(attributes, str(item), *facts[id_])}")
    for start, end, attributes in _edges(scene):
        lines.append(f"{_quoted(names[start])} -> {_quoted(names[end])} {listed(attributes, str(attributes['label']))}")
    return f"digraph {_quoted(scene.image or 'scene')} {{\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


def as_visual_genome(scene: Scene) -> str:
    """Return a `scene_graphs.json` of one image. Visual Genome's own reader refuses any further key in an object."""
    ids, facts = scene.objects.ids, _facts(scene)
    numbers = dict(zip(ids, ids if all(isinstance(id_, int) for id_ in ids) else range(len(ids)), strict=True))
    objects = []
    for item in scene.objects:
        left, top, right, bottom = map(round, item.box)
        box = {"x": left, "y": top, "w": right - left, "h": bottom - top}
        names = {"names": [item.label], "synsets": [], "attributes": list(facts[item.id])}
        objects.append({"object_id": numbers[item.id], **box, **names})
    relationships: list[dict[str, Any]] = [
        {"relationship_id": number, "subject_id": numbers[start], "object_id": numbers[end], "synsets": []}
        | {name: edge[name] for name in ("predicate", "score")}
        for number, (start, end, edge) in enumerate(_edges(scene))
    ]
    digits = re.search(r"\d{1,15}$", PurePath(scene.image or "").stem)
    image = {"image_id": int(digits[0]) if digits else 0, **_about(scene)}
    return json.dumps([{**image, "objects": objects, "relationships": relationships}]) + "\n"


GRAPH_FORMATS: dict[str, Callable[[Scene], str]] = {".graphml": as_graphml, ".dot": as_dot, ".json": as_visual_genome}
