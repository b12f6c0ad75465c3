"""Why a relation is said, and why another is not."""
