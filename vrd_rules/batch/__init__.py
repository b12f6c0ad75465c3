"""Many inputs: which jobs they make, and doing them."""
