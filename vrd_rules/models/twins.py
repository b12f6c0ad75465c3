"""Two boxes on one thing."""

from vrd_rules.data.objects import Objects


def without_twins(objects: Objects) -> Objects:
    return objects
