"""Scenes in time: tracks, smoothed relations and events."""
