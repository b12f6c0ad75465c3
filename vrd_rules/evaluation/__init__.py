"""Scoring rules or predictions against labelled data sets."""
