"""Compiled rules, and running them over pairs of objects."""
