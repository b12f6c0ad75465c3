"""Video: tracks, relations smoothed over time, and events."""
