"""What every other part passes around: objects, relations, scenes, events and explanations. NumPy only."""
