"""Objects without a model: mirror symmetry finds their parts (section 3 of the symmetry paper)."""
