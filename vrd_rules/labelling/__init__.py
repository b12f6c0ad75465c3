"""FreeA: labels from CLIP, with no person involved."""
