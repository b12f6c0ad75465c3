"""For one photo, imports take longer than the work. These make them cheaper."""

import os
import threading
from importlib import import_module


def import_numpy_without_threads() -> None:
    """Keep NumPy's BLAS from starting threads that spin while the model needs the cores."""
    if "OPENBLAS_NUM_THREADS" not in os.environ:
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        import_module("numpy")
        del os.environ["OPENBLAS_NUM_THREADS"]  # child processes choose for themselves


def import_in_background(module: str) -> None:
    """Import matplotlib's part while the model loads and runs."""
    # What both threads need comes first: two threads inside one package's circular imports can see half of it.
    for shared in ("PIL.Image", "vrd_rules.scene", "vrd_rules.cli.folder"):
        import_module(shared)
    threading.Thread(target=import_module, args=[module]).start()
