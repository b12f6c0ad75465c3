"""CLIP as a second opinion on the rules."""
