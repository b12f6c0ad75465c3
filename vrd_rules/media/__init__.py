"""Reading images, and finding them in folders."""
