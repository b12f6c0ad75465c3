"""CLIP as a second opinion on the rules, and FreeA: labels from CLIP."""
