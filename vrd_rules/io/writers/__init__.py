"""Scenes as text, a file a format."""
