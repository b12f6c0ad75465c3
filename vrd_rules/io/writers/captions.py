"""A scene in plain sentences."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from vrd_rules.data.columns import ObjectId
from vrd_rules.data.scene import Scene
from vrd_rules.io.writers.english import counted, is_plural, listing, noun_of, number_word, plural, verb
from vrd_rules.rules.explain.trials import run_behind
from vrd_rules.text import normalise, printable

_MUTUAL = {"near", "next to", "beside", "adjacent to", "touching"}  # for a record, which has no rules to say so

_PEOPLE = {"person", "man", "woman", "boy", "girl", "child", "pedestrian", "worker"}
_ACTION = re.compile(r"(is|are) \w+ing\b")


class _Clause(NamedTuple):
    """What is said of a subject and these objects, of which a fact has none."""

    phrases: list[str]
    objects: list[ObjectId]


Ids = Collection[ObjectId]
Clauses = dict[object, _Clause]  # of one subject, by their phrases in any order


class _Mentions:
    """Names objects by what has been said of them: "a cup", then "the cup" or "another cup"."""

    def __init__(self, scene: Scene) -> None:
        self.zones = {item.id for item in scene.objects if item.polygon}
        self.nouns = {item.id: noun_of(item.label) for item in scene.objects}
        self._known = defaultdict[str, set[ObjectId]](set)

    def by_noun(self, ids: Iterable[ObjectId]) -> dict[str, list[ObjectId]]:
        groups = defaultdict(list)
        for id_ in ids:
            groups[self.nouns[id_]].append(id_)
        return groups

    def are_many(self, ids: Ids) -> bool:
        return len(ids) > 1 or any(is_plural(self.nouns[id_]) for id_ in ids)

    def is_person(self, id_: ObjectId) -> bool:
        return self.nouns[id_] in _PEOPLE

    def name(self, ids: Ids, one_each: bool = False) -> str:
        return listing([self._alike(noun, group, one_each) for noun, group in self.by_noun(ids).items()])

    def _alike(self, noun: str, ids: list[ObjectId], one_each: bool) -> str:
        if ids[0] in self.zones:
            return f"zone {noun}" if len(noun) == 1 else noun if re.search(r"\d|\b\w$", noun) else f"the {noun}"
        known = self._known[noun]
        before, again = len(known), len(known.intersection(ids))
        known.update(ids)
        if again < len(ids):
            return plural(noun) if one_each else counted(noun, len(ids), other=before > 0 and not again)
        if again == before:
            return f"the {plural(noun) if again > 1 else noun}"
        return f"{'some' if is_plural(noun) else number_word(again)} of the {plural(noun)}"


def caption_of(scene: Scene) -> str:
    mentions = _Mentions(scene)
    if not len(scene.relations):
        things = [id_ for id_ in scene.objects.ids if id_ not in mentions.zones]
        shown = f"The picture shows {mentions.name(things)}. No relations were found." if things else ""
        return printable(shown or "No objects were found.")
    run = run_behind(scene)
    symmetric = run.rules.symmetric_predicates if run else _MUTUAL
    pairs = defaultdict[tuple[ObjectId, ObjectId | None], list[str]](list)
    mutual = defaultdict[tuple[str, str], list[tuple[ObjectId, ObjectId]]](list)
    for r in scene.relations:
        if r.object and normalise(r.predicate) in symmetric and r.subject.label == r.object.label:
            mutual[r.phrase, r.subject.label].append((r.subject.id, r.object.id))
        else:
            pairs[r.subject.id, r.object.id if r.object else None].append(r.phrase)
    said = _clauses(pairs)
    sentences = [_sentence({id_: said[id_] for id_ in group}, mentions) for group in _together(said, mentions)]
    sentences += [_reciprocal(phrase, links, mentions) for (phrase, _), links in mutual.items()]
    return printable(" ".join(f"{text[0].upper()}{text[1:]}." for text in sentences))


def _clauses(pairs: Mapping[tuple[ObjectId, ObjectId | None], list[str]]) -> dict[ObjectId, Clauses]:
    said = defaultdict[ObjectId, Clauses](dict)
    for (subject, partner), phrases in pairs.items():
        key, empty = (frozenset(phrases), partner is None), _Clause([*dict.fromkeys(phrases)], [])
        said[subject].setdefault(key, empty).objects.extend([] if partner is None else [partner])
    return said


def _together(said: Mapping[ObjectId, Clauses], mentions: _Mentions) -> Iterable[list[ObjectId]]:
    """Group the subjects that do the same to the very same objects, or to one each of the same kind."""
    same, alike = defaultdict[object, list[ObjectId]](list), defaultdict[object, list[ObjectId]](list)
    for subject, clauses in said.items():
        same[frozenset((key, frozenset(clause.objects)) for key, clause in clauses.items())].append(subject)
    for subjects in same.values():
        kinds = frozenset((key, *map(mentions.nouns.get, c.objects)) for key, c in said[subjects[0]].items())
        is_simple = len(mentions.by_noun(subjects)) == 1 and all(len(kind) <= 2 for kind in kinds)
        alike[(mentions.nouns[subjects[0]], kinds) if is_simple else subjects[0]] += subjects
    return alike.values()


def _sentence(said: Mapping[ObjectId, Clauses], mentions: _Mentions) -> str:
    who, is_many, parts, first = mentions.name(said), mentions.are_many(said), list[str](), next(iter(said.values()))
    for key, (phrases, own) in first.items():
        objects = dict.fromkeys(id_ for clauses in said.values() for id_ in clauses[key].objects)
        whom = mentions.name(objects, one_each=len(own) == 1 and len(said) == len(objects) > 1) if objects else ""
        verbs = [verb(phrase, is_many, bool(objects)) for phrase in phrases]
        # Actions share their object: "holding and eating a pizza". The rest refer back to it: "and is under it".
        actions = [words for words in verbs if _ACTION.match(words)]
        for group in [actions] * bool(actions) + [[words] for words in verbs if words not in actions]:
            parts.append(f"{listing(_shortened(group))} {whom}".strip())
            whom = whom and ("them" if mentions.are_many(objects) or mentions.is_person(own[0]) else "it")
    return f"{who} {listing(_shortened(parts))}"


def _shortened(parts: Sequence[str]) -> list[str]:
    """Say "is" once for a row of actions."""
    is_row = all(map(_ACTION.match, parts))
    return [parts[0], *(part.partition(" ")[2] if is_row else part for part in parts[1:])]


def _reciprocal(phrase: str, links: Iterable[tuple[ObjectId, ObjectId]], mentions: _Mentions) -> str:
    groups = list(_joined_up(links))
    ids = [id_ for group in groups for id_ in group]
    whom = "one another" if ids[2:] else "each other"
    if groups[1:]:
        whom = f"other {plural(mentions.nouns[ids[0]])}"
    return f"{mentions.name(ids)} {verb(phrase, True, True)} {whom}"


def _joined_up(links: Iterable[tuple[ObjectId, ObjectId]]) -> Iterator[list[ObjectId]]:
    """Yield the groups that the links connect."""
    neighbours = defaultdict[ObjectId, list[ObjectId]](list)
    for one, other in links:
        neighbours[one].append(other)
        neighbours[other].append(one)
    while neighbours:
        group, waiting = [], [next(iter(neighbours))]
        while waiting:
            if (id_ := waiting.pop()) in neighbours:
                group.append(id_)
                waiting += neighbours.pop(id_)
        yield group
