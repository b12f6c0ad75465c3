"""Labelled data sets: reading them, measuring rules on them, and learning rules from them."""
