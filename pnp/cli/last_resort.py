"""What the command does about a fault that nothing foresaw."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

DEBUG = "PNP_DEBUG"


@contextmanager
def last_resort() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    except Exception as error:
        if os.environ.get(DEBUG):
            raise
        with suppress(OSError):
            _report(error)
        # What could not be written must not be tried again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        raise SystemExit(1) from None


def _report(error: Exception) -> None:
    import errno
    import traceback

    from pnp.base.problems import Place, Problem
    from pnp.cli.report import show_problems
    from pnp.cli.verdict import print_json

    if isinstance(error, BrokenPipeError):
        return
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        at = Place(str(error.filename or "the output"))
        problem = Problem("cannot-write", "The disk is full", at, "Free some space.")
    else:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        problem = Problem(
            "internal-error",
            f"pnp failed: {type(error).__name__}: {error}",
            Place(frame.filename, frame.lineno or 1),
            f"The fault is pnp's. Please report it, with what the command says under {DEBUG}=1.",
        )
    show_problems([problem], err=True)
    if "--json" in sys.argv:
        print_json(False, [problem])
