"""Starting and stopping the preview, on this computer only."""

import gc
import os
import socket
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from types import FrameType

import uvicorn

from pnp.base.problems import GameError, UsageError
from pnp.kit.proof import open_game
from pnp.preview.app import make_app
from pnp.preview.live import Live
from pnp.preview.printing import Settings

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8765, 8785)


class Server(uvicorn.Server):
    def __init__(
        self, path: Path, allow: Sequence[Path], settings: Settings, ready: Callable[[], None]
    ) -> None:
        app = make_app(Live(path, allow, settings), ready)
        # The page always has a request waiting for the next save, so a stop waits for none.
        super().__init__(
            uvicorn.Config(app, ws="none", log_level="critical", timeout_graceful_shutdown=0)
        )

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # A thread that is drawing cannot be interrupted, and the preview has nothing to save.
        os._exit(0)


def listen(port: int | None) -> socket.socket:
    """The port that was asked for, or else the first that is free."""
    for each in (*USUAL_PORTS, 0) if port is None else (port,):
        try:
            listener = socket.create_server((LOOPBACK, each))
        except OSError as error:
            reason = os.strerror(error.errno or 0)
            continue
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # saves 40 ms an answer
        return listener
    raise UsageError(
        f"Port {each} is busy or closed to you ({reason}). "
        "Choose another, or leave out --port to get a free one."
    )


def address_of(listener: socket.socket) -> str:
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}/"


def serve_game(
    path: Path,
    allow: Sequence[Path],
    settings: Settings,
    port: int | None,
    browse: bool,
    announce: Callable[[str], None],
) -> None:
    """Runs until Ctrl-C, which ends the process."""
    _require_game(path, allow)
    with listen(port) as listener:
        gc.freeze()  # so that tidying up after a save passes over all that was imported
        address = address_of(listener)

        def ready() -> None:
            announce(address)
            if browse:  # some browsers return only when they are closed
                threading.Thread(target=_browse, args=(address,), daemon=True).start()

        Server(path, allow, settings, ready).run([listener])


def _require_game(path: Path, allow: Sequence[Path]) -> None:
    """A broken game is shown with its problems, but a mistyped name has nothing to show."""
    try:
        open_game(path, allow)
    except GameError as error:
        if any(each.code == "missing-file" and each.file == str(path) for each in error.problems):
            raise


def _browse(address: str) -> None:
    with suppress(webbrowser.Error):
        webbrowser.open(address)
