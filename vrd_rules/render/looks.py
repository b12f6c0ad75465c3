"""What tells one object from another: a colour, and a pattern of its box and its tag."""

from collections.abc import Iterable, Sequence
from itertools import chain, count, cycle
from typing import Literal, NamedTuple, get_args

from vrd_rules.data.columns import ObjectId
from vrd_rules.data.objects import Object
from vrd_rules.data.relations import Relation
from vrd_rules.data.scene import Scene
from vrd_rules.render.fonts import text_width
from vrd_rules.render.shapes import INK, PALETTE, TEXT_ON, WHITE, Rect, Stroke, Tag

Pattern = Literal["solid", "dashed", "dotted", "double"]
_DASHES = {"dashed": (12, 6), "dotted": (3.5, 3.5)}
_WIDEST_PREDICATES = 15  # font sizes


class Look(NamedTuple):
    colour: str
    pattern: Pattern = "solid"

    @property
    def _ink(self) -> str:
        """Light on a dark colour. Colour blindness confuses green with pink and red with orange, and this does not."""
        return TEXT_ON.get(self.colour, INK)

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        """Its line, from back to front. What lies behind keeps it in sight on any photo."""
        if self.pattern == "double":
            return Stroke(self._ink, 6), Stroke(self.colour, 5), Stroke(self._ink, 1.4)
        dashes = _DASHES.get(self.pattern, ())
        return Stroke(f"{self._ink}c0", 4.6, dashes), Stroke(self.colour, 3, dashes)

    def tag(self, text: str, rect: Rect, size: float) -> Tag:
        """A broken line has a pale or a dark ground, which shows from further away than its border."""
        fill, ink = self.colour, self._ink
        border = (Stroke(INK, 1),) if self.pattern == "solid" else self.strokes
        if self.pattern in _DASHES:
            mark = Stroke(ink, 1.2, (7, 5)) if self.pattern == "dashed" else Stroke(ink, 2, (2, 4))
            is_pale = (ink == INK) == (self.pattern == "dashed")
            fill, ink = (_mixed(fill, 255, 0.6), INK) if is_pale else (_mixed(fill, 0, 0.55), WHITE)
            border = (Stroke(self.colour, 4.6), mark)
        return Tag(rect, text, size, ink, fill=fill, border=border)


LOOKS = tuple(Look(colour, pattern) for pattern in get_args(Pattern) for colour in PALETTE)


def _mixed(colour: str, grey: int, share: float) -> str:
    return "#" + bytes(round(part + share * (grey - part)) for part in bytes.fromhex(colour[1:])).hex()


def predicate_tag(text: str, rect: Rect, size: float, colour: str, fill: str = WHITE) -> Tag:
    """A predicate is white and round, so that it is never taken for an object."""
    return Tag(rect, text, size, fill=fill, border=(Stroke(INK, 4), Stroke(colour, 2.8)), is_round=True)


def by_pair(relations: Iterable[Relation]) -> list[list[Relation]]:
    """Group the relations that share one arrow. A subject's facts are a group too."""
    groups = dict[object, list[Relation]]()
    for relation in relations:
        groups.setdefault((relation.subject.id, relation.object and relation.object.id), []).append(relation)
    return list(groups.values())


def predicates_of(group: Sequence[Relation], size: float) -> str:
    """Return "holding, eating", or "riding, sitting on +2" where all would be too long."""
    phrases = [relation.phrase for relation in group]
    texts = [", ".join(phrases[:n]) + f" +{len(phrases) - n}" * (n < len(phrases)) for n in range(len(phrases), 0, -1)]
    return next((text for text in texts[:-1] if text_width(text[:80], size) < _WIDEST_PREDICATES * size), texts[-1])


def _related(relations: Iterable[Relation]) -> list[Object]:
    return list({item.id: item for r in relations for item in (r.subject, r.object) if item}.values())


def looks_of(scene: Scene, listed: Iterable[Relation]) -> dict[ObjectId, Look]:
    """Give each object of these relations a look of its own."""
    ids = [item.id for item in _related(listed)]
    if scene.frame is None:
        return dict(zip(ids, cycle(LOOKS), strict=False))
    # In a video the look follows from the track. Where two tracks would share one, the younger takes a free one.
    own = {id_: (id_ if isinstance(id_, int) else sum(ascii(id_).encode())) % len(LOOKS) for id_ in ids}
    places = dict[int, ObjectId]()
    for id_ in sorted(ids, key=lambda id_: (isinstance(id_, int), id_)):
        free = (place for place in count(own[id_]) if place not in places and place % len(LOOKS) not in own.values())
        places[next(free) if own[id_] in places else own[id_]] = id_
    return {id_: LOOKS[place % len(LOOKS)] for place, id_ in places.items()}


def shared_looks(left: Iterable[Relation], right: Iterable[Relation]) -> list[dict[ObjectId, Look]]:
    """Return looks for two scenes of one photo. An object is known by its box, since the two may number it apart."""
    sides = []
    for relations in (left, right):
        ids = dict[tuple[object, ...], ObjectId]()
        for item in _related(relations):
            ids[next(key for twin in count() if (key := (item.label, item.box, twin)) not in ids)] = item.id
        sides.append(ids)
    looks = dict(zip(chain(sides[0], (key for key in sides[1] if key not in sides[0])), LOOKS, strict=False))
    spare = (look for key, look in looks.items() if key not in sides[1])
    return [{id_: looks.get(key) or next(spare) for key, id_ in ids.items()} for ids in sides]
