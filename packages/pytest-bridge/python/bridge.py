"""Started on the project's interpreter, as `bridge.py parse|pytest|whole ROOT CACHE RUNNER [pytest's arguments]`."""

import sys

# multiprocessing loads this file again in the processes that it spawns.
if __name__ == "__main__":
    if sys.version_info < (3, 8):  # noqa: UP036
        sys.exit("livetest needs Python 3.8 or later, and this is " + sys.version.split()[0])

    import os

    # With a safe path, Python puts neither this folder nor the working one on it.
    is_safe = getattr(sys.flags, "safe_path", False)
    sys.path[: 0 if is_safe else 1] = [os.path.dirname(__file__)]
    from livetest_bridge import main

    sys.path[:1] = [] if is_safe else [os.getcwd()]
    main.main(*sys.argv[1:])
