"""A local page on which rules and boxes can be changed while their relations update."""
