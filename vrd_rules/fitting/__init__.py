"""Learning a rule file from labels, or tuning the numbers of one."""

from vrd_rules.extras import check_extra

check_extra("sklearn", "fit", "fit")
