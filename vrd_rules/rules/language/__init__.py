"""From the YAML of a rule file to compiled rules."""
