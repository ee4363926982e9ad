"""Pages as PNGs, rasterised from their PDF so that the two cannot disagree."""

import io
from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image

from pnp.base.units import INCH
from pnp.export.pdf import pdf_of
from pnp.scene.page import Page


def pngs_of(pages: Sequence[Page], dpi: float) -> Iterator[bytes]:
    document = pypdfium2.PdfDocument(pdf_of(pages, ""))
    for index, page in enumerate(pages):
        image = document[index].render(dpi / 72, fill_color=(255, 255, 255, 0)).to_pil()
        size = round(page.width / INCH * dpi), round(page.height / INCH * dpi)
        file = io.BytesIO()
        image.resize(size, Image.Resampling.LANCZOS).save(file, "PNG", dpi=(dpi, dpi))
        yield file.getvalue()
