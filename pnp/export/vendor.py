"""Uploads for a print shop: each distinct face at the shop's exact pixel size, with real bleed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from pnp.base.problems import Fault, Log, Place
from pnp.base.units import INCH, Size
from pnp.base.words import file_name
from pnp.game.record import Record, key
from pnp.scene.geometry import shift, turn
from pnp.scene.items import Group
from pnp.scene.page import BLEED, Page, Piece
from pnp.scene.silhouette import silhouette

_SAME = 0.15  # millimetres; a catalogue rounds its sizes


class Product(Record):
    size: Size = key("Its size when cut.")
    shape: Literal["rectangle", "circle", "hex"] = key("Its outline.", default="rectangle")
    width: int = key("The upload's width in pixels, bleed included.")
    height: int = key("And its height.")

    @property
    def extent(self) -> Size:
        """A hex of one length measures across its flats, as in a game; the pixels turn it."""
        flats, other = self.size
        if self.shape != "hex" or flats != other:
            return self.size
        points = flats * 2 / 3**0.5
        return Size(points, flats) if self.width > self.height else Size(flats, points)


class Vendor(Record):
    name: str = key("The shop's name.")
    dpi: int = key("Pixels to the inch.", default=300)
    most_pieces: int = key("How many pieces one order may hold.", default=0)
    products: Mapping[str, Product] = key("What it makes, by name.")


class Upload(NamedTuple):
    file: str
    page: Page


class Order(NamedTuple):
    """One line of the list of quantities."""

    product: str
    component: str
    name: str
    quantity: int
    front: str
    back: str


def vendor_faults(vendor: Vendor) -> Iterator[Fault]:
    if not vendor.products or vendor.dpi > 1200:
        hint = "List at least one product, at 1200 dpi or less."
        yield Fault("bad-value", "This shop can make nothing", vendor.at, hint)
    for name, product in vendor.products.items():
        canvas = (pixels * INCH / max(vendor.dpi, 1) for pixels in (product.width, product.height))
        if not all(
            -_SAME <= whole - cut <= 2 * BLEED
            for whole, cut in zip(canvas, product.extent, strict=True)
        ):
            message = f"The pixels of '{name}' do not suit its size at {vendor.dpi} dpi"
            yield Fault("bad-value", message, product.at, f"The bleed may be 0 to {BLEED:g} mm.")


def _product_for(piece: Piece, vendor: Vendor, at: Place) -> str:
    shape = silhouette(piece.outline).replace("rounded", "rectangle")

    def error(name: str) -> float:
        ours, theirs = sorted((piece.width, piece.height)), sorted(vendor.products[name].extent)
        return max(abs(one - other) for one, other in zip(ours, theirs, strict=True))

    alike = [name for name, product in vendor.products.items() if product.shape == shape]
    nearest = min(alike or vendor.products, key=error)
    if alike and not piece.folds and error(nearest) <= _SAME:
        return nearest
    product = vendor.products[nearest]
    what = "a folded piece" if piece.folds else "this shape" if shape == "other" else f"a {shape}"
    size = Size(piece.width, piece.height)
    raise Fault(
        "vendor-size",
        f"'{piece.component}': {vendor.name} does not make {what} of {size}."
        f" The nearest is {nearest}, a {product.shape} of {product.extent}",
        at,
        "Change the size, choose other components with --only, or leave it out with --force.",
        component=piece.component,
    )


def _canvas(piece: Piece, scene: Group, product: Product, dpi: int, angle: int) -> Page:
    width, height = product.width * INCH / dpi, product.height * INCH / dpi
    matrix = shift((width - piece.width) / 2, (height - piece.height) / 2)
    if (piece.width - piece.height) * (product.extent.width - product.extent.height) < 0:
        matrix = matrix.then(turn(angle, (width / 2, height / 2)))
    return Page(width, height, Group((scene,), matrix))


def plan_order(
    named: Sequence[tuple[Piece, str]], vendor: Vendor, places: Mapping[str, Place], log: Log
) -> tuple[list[Upload], list[Order]]:
    """`named` pairs each piece with a unique stem. `places` has each component's line."""
    uploads: dict[tuple[str, str, Group], Upload] = {}
    orders = []

    def upload(piece: Piece, product: str, scene: Group, stem: str, side: str) -> str:
        # Seen from behind, a front that was turned one way is turned the other.
        page = _canvas(
            piece, scene, vendor.products[product], vendor.dpi, 90 if side == "face" else -90
        )
        file = f"{file_name(product)}/{stem}[{side}].png"
        return uploads.setdefault((product, side, page.scene), Upload(file, page)).file

    for piece, stem in named:
        with log.catching():
            product = _product_for(piece, vendor, places[piece.component])
            front = upload(piece, product, piece.front, stem, "face")
            back = upload(piece, product, piece.back, stem, "back") if piece.back else ""
            orders.append(Order(product, piece.component, piece.name, piece.copies, front, back))
    for product in dict.fromkeys(order.product for order in orders):
        own = [order for order in orders if order.product == product]
        if 0 < vendor.most_pieces < (total := sum(order.quantity for order in own)):
            message = (
                f"{total} pieces are more than the {vendor.most_pieces} of one {vendor.name} order"
            )
            log.warn("vendor-count", message, places[own[0].component], "Split the order.")
    return list(uploads.values()), orders
