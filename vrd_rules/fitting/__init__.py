"""Learning a rule file from labels, or tuning the numbers of one."""
