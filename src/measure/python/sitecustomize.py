"""Python imports this at start-up, because rocprof-gate puts its folder first on PYTHONPATH."""

import importlib
import os
import sys


def _run_the_users_own():
    """Only one sitecustomize is ever imported, so the one that this hides must be run from here."""
    here = os.path.dirname(os.path.abspath(__file__))
    path, ours = sys.path[:], sys.modules.pop("sitecustomize")
    sys.path[:] = [folder for folder in path if os.path.abspath(folder) != here]
    try:
        importlib.import_module("sitecustomize")
    except ImportError as error:
        if error.name != "sitecustomize":
            raise
    finally:
        sys.modules.setdefault("sitecustomize", ours)
        sys.path.insert(0, here)


try:
    import rocprof_gate_ranges

    rocprof_gate_ranges.install(os.environ.get("GPU_GATE_RANGES", "").split())
finally:
    _run_the_users_own()
