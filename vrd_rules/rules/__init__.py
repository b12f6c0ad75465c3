"""The rule language: file format, expressions, geometry and engine. It knows nothing of pixels or models."""
