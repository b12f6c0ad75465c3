"""Activities of two people in a clip (section 4 of the symmetry paper)."""

from vrd_rules.extras import check_extra, needing

check_extra("skimage", "activity", "activity recognition")  # first, or the video extra would be asked for
with needing("activity", "activity recognition"):
    from vrd_rules.activity.model import ActivityModel
    from vrd_rules.activity.training import evaluate, train

__all__ = ["ActivityModel", "evaluate", "train"]
