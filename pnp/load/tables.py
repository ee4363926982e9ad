"""Spreadsheets and inline rows to tables."""

import csv
import io

from pnp.base import limits
from pnp.base.folder import Folder
from pnp.base.nodes import Node
from pnp.base.problems import Fault, Log, Place
from pnp.base.words import slug
from pnp.game.cells import EMPTY, Row, Table, cell
from pnp.load.encoding import decode

SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


def read_table(data: Node, sheet: str, folder: Folder, log: Log) -> Table:
    if isinstance(data.value, str):
        return _file_table(data.value, data.at, folder)
    if not isinstance(data.value, list):
        hint = "Name a spreadsheet, or list rows like [{name: Ship, count: 2}]."
        raise Fault("bad-value", "This is neither a file nor a list of rows", data.at, hint)
    return _inline_table(data.value, data.at)


def _file_table(name: str, at: Place, folder: Folder) -> Table:
    file = folder.label(name)
    lines = csv.reader(io.StringIO(decode(folder.read(name, at, limits.SHEET_BYTES), file)))
    headers = {slug(header): header for header in next(lines, [])}
    rows = tuple(
        Row(
            dict(zip(headers, map(cell, line), strict=False)),
            Place(file, lines.line_num, ",".join(line)),
        )
        for line in lines
    )
    return Table(headers, rows, Place(file))


def _inline_table(nodes: list[Node], at: Place) -> Table:
    headers: dict[str, str] = {}
    rows = []
    for node in nodes:
        entries = node.value if isinstance(node.value, dict) else {"name": node}
        cells = {}
        for header, child in entries.items():
            if isinstance(child.value, list | dict):
                hint = "A cell holds one value. Put text with commas in quotes."
                raise Fault("bad-value", f"'{header}' holds more than one value", child.at, hint)
            headers.setdefault(slug(header), header)
            cells[slug(header)] = cell(child.value or "")
        rows.append((cells, node.at))
    blank = dict.fromkeys(headers, EMPTY)
    return Table(headers, tuple(Row(blank | cells, place) for cells, place in rows), at)
