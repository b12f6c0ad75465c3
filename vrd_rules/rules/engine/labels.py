"""Which labels a rule is about: names, globs, groups and aliases."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from vrd_rules.text import normalise

ANY = "any"
REMEMBERED_LABELS = 4096
PEOPLE = ("person", "people", "man", "woman", "boy", "girl", "child", "pedestrian", "worker")


@dataclass(frozen=True, eq=False)
class Labels:
    """A set of labels, possibly endless."""

    names: frozenset[str]
    globs: tuple[str, ...]
    aliases: Mapping[str, str] = field(repr=False)
    excluded: "Labels | None" = None
    _answers: dict[str, bool] = field(default_factory=dict, init=False, repr=False)

    def __contains__(self, label: str) -> bool:
        if (answer := self._answers.get(label)) is None:
            answer = self._matches(label)
            if len(self._answers) < REMEMBERED_LABELS:
                self._answers[label] = answer
        return answer

    def singles_out(self, label: str) -> bool:
        """Say whether the label is here by its name or a pattern, and not just as one of `any`."""
        return "*" not in self.globs and label in self

    def _matches(self, label: str) -> bool:
        if self.excluded and label in self.excluded:
            return False
        given = normalise(label)
        usual = self.aliases.get(given, given)
        return usual in self.names or any(fnmatchcase(given, glob) or fnmatchcase(usual, glob) for glob in self.globs)


@dataclass(frozen=True)
class Vocabulary:
    """A file's aliases and flattened groups, all normalised."""

    aliases: Mapping[str, str]
    groups: Mapping[str, frozenset[str]]

    def usual_name(self, label: str) -> str:
        return self.aliases.get(name := normalise(label), name)

    def labels(self, words: Iterable[str], excluded: Labels | None = None) -> Labels:
        """Return the labels that a list of labels, globs and group names stands for."""
        members = {member for word in map(normalise, words) for member in self.groups.get(word, (word,))}
        globs = {member for member in members if member == ANY or "*" in member or "?" in member}
        names = frozenset(self.aliases.get(name, name) for name in members - globs)
        # Only * and ? are special: brackets occur in real class names.
        patterns = tuple("*" if glob == ANY else glob.replace("[", "[[]") for glob in sorted(globs))
        return Labels(names, patterns, self.aliases, excluded)
