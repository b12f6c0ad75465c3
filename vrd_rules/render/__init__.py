"""The two-panel figure: what goes where, and how matplotlib paints it."""
