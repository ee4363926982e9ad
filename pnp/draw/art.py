"""Art files, fitted to a box."""

import io

from pnp.base import limits
from pnp.base.folder import Folder
from pnp.base.problems import Place
from pnp.scene.geometry import Box
from pnp.scene.items import Image, Item, Picture


class Gallery:
    """A game's art, each file read once."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._pictures: dict[str, Picture] = {}

    def draw(self, name: str, at: Place, box: Box, cover: bool) -> Item:
        if name not in self._pictures:
            from PIL import Image as Pillow

            data = self._folder.read(name, at, limits.ASSET_BYTES)
            image = Pillow.open(io.BytesIO(data))
            kind = "jpeg" if image.format == "JPEG" else "png"
            self._pictures[name] = Picture(data, kind, *image.size)  # type: ignore[arg-type]
        picture = self._pictures[name]
        scale = (max if cover else min)(box.width / picture.width, box.height / picture.height)
        width, height = picture.width * scale, picture.height * scale
        return Image(
            picture, Box(box.center[0] - width / 2, box.center[1] - height / 2, width, height)
        )
