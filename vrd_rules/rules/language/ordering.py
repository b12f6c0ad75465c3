"""The order in which rules run, which follows from what they ask about and never from the file."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from vrd_rules.rules.engine.rule import Rule
from vrd_rules.rules.problems import Problems


def order_rules(rules: Iterable[Rule], problems: Problems) -> tuple[Rule, ...]:
    """Return the ordinary rules, those that CLIP decides, then `otherwise` and what builds on it; needs first."""
    by_predicate: defaultdict[str, list[Rule]] = defaultdict(list)
    for rule in sorted(rules, key=lambda rule: rule.key):
        by_predicate[rule.key].append(rule)
    needs = {key: sorted({need for rule in group for need in rule.builds_on}) for key, group in by_predicate.items()}
    try:
        predicates = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        rule = next(rule for rule in by_predicate[cycle[0]] if cycle[1] in rule.builds_on)
        message = "rules depend on each other in a cycle: " + " -> ".join(f'"{key}"' for key in cycle)
        raise problems.fatal(rule.place, message, "remove one of their holds(...), has(...) or count(...)") from None
    ordered, fallbacks = list[Rule](), set[str]()
    for rule in (rule for predicate in predicates for rule in by_predicate[predicate]):
        for key in sorted(rule.builds_on):
            # A preset cannot know which such rules a user adds, so it just does not see them.
            if not rule.place.source.is_preset and any(needed.clip == "decides" for needed in by_predicate[key]):
                why = "which CLIP settles only after all rules"
                problems.add(
                    rule.place,
                    f'rule "{rule.predicate}" asks about "{key}", {why}',
                    "repeat that rule's conditions here",
                )
        if rule.otherwise or rule.builds_on & fallbacks:
            rule = replace(rule, is_fallback=True)
            fallbacks.add(rule.key)
        ordered.append(rule)
    return tuple(sorted(ordered, key=lambda rule: (rule.is_fallback, rule.clip == "decides")))
