"""Detectors and CLIP, and the runtimes that they need."""
