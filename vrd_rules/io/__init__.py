"""Reading and writing images, video and records."""
