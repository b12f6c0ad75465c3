"""Activities of two people in a clip (section 4 of the symmetry paper)."""
# ruff: noqa: E402

from vrd_rules.extras import require_opencv

require_opencv("activity", "activity recognition")

from vrd_rules.activity.model import ActivityModel
from vrd_rules.activity.training import evaluate, train

__all__ = ["ActivityModel", "evaluate", "train"]
