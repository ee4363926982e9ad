"""The one door to a game's files. A game reads nothing outside its folder."""

import os
from collections.abc import Iterable
from pathlib import Path

from pnp.base.limits import Limit
from pnp.base.problems import Fault, Place, suggest

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and data/ inside the package; a checkout has them beside it.
_SHIPPED = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent
TEMPLATES = _SHIPPED / "templates"
EXAMPLES = _SHIPPED / "data"


class Folder:
    def __init__(self, root: Path, allowed: Iterable[Path] = ()) -> None:
        self.root = root
        self.allowed = tuple(allowed)
        self._open = [Path(os.path.realpath(folder)) for folder in (root, *self.allowed)]

    def locate(self, name: str, at: Place) -> Path:
        """Where a name leads, whether or not anything is there."""
        path = self.root / name.strip().replace("\\", "/")
        # Windows would reach the network merely to resolve //host/share.
        if "\0" in name or "://" in name or name.strip()[:2].replace("\\", "/") == "//":
            inside = False
        else:
            real = Path(os.path.realpath(path))
            inside = any(real.is_relative_to(folder) for folder in self._open)
        if not inside:
            raise Fault(
                "outside-folder",
                f"'{name}' lies outside the game's folder",
                at,
                "Copy the file into the game's folder, or open its folder with --allow FOLDER.",
            )
        return path

    def has(self, name: str, at: Place) -> bool:
        return os.path.isfile(self.locate(name, at))  # noqa: PTH113 (Path.is_file can raise)

    def read(self, name: str, at: Place, limit: Limit) -> bytes:
        path = self.locate(name, at)
        if not self.has(name, at):
            raise Fault("missing-file", f"There is no file '{name}'", at, self._near(path))
        try:
            limit.hold(path.stat().st_size, at)
            return path.read_bytes()
        except OSError as error:
            hint = "Close it in other programs and check that you may read it."
            raise Fault("bad-file", f"Cannot read '{name}': {error.strerror}", at, hint) from None

    def label(self, name: str) -> str:
        """A file as problems name it: the way the user would type it."""
        return str(self.root / name.replace("\\", "/"))

    def _near(self, path: Path) -> str:
        try:
            names = [file.name for file in path.parent.iterdir() if file.suffix == path.suffix]
        except (OSError, ValueError):
            names = []
        return suggest(path.name, names) or "File names are taken from the game's folder."
