"""Tables as sentences: "Pro: price 20 euros, seats 5.\""""

from collections.abc import Sequence
from typing import NamedTuple

from booth.documents.blocks import Block

_TICKS = dict.fromkeys("✓✔✅☑", "yes") | dict.fromkeys("✗✘❌✕×🚫", "no")
_EMPTY = {"", "-", "–", "—", "n/a"}
# Column names that add nothing when they are said aloud.
_SILENT = {"description", "details", "meaning", "notes", "note", "value", "summary", "comment", "comments"}
_WIDEST_CELL = 50


class Cell(NamedTuple):
    text: str
    columns: int = 1
    rows: int = 1


def unmerged(rows: Sequence[Sequence[Cell]]) -> list[list[str]]:
    """A merged cell is repeated in each place that it covers, or its neighbours would slip a column."""
    table: list[list[str]] = []
    above: dict[int, Cell] = {}
    for cells in rows:
        row = {column: cell._replace(rows=cell.rows - 1) for column, cell in above.items() if cell.rows > 1}
        column = 0
        for cell in cells:
            while column in row:
                column += 1
            # A row's own name is said once, however wide it is.
            rest = cell if column else cell._replace(text="")
            row |= dict.fromkeys(range(column, column + min(cell.columns, _WIDEST_CELL)), rest) | {
                column: cell
            }
        table.append([row[place].text if place in row else "" for place in range(max(row, default=-1) + 1)])
        above = row
    return table


def table_blocks(rows: Sequence[Sequence[str]], *, has_header: bool = True) -> list[Block]:
    table = [[_cell(cell) for cell in row] for row in rows]
    table = [row for row in table if any(row)]
    header = table.pop(0) if has_header and len(table) > 1 else []
    return [Block("row", _row_sentence(row, header)) for row in table]


def _cell(text: str) -> str:
    text = " ".join(text.replace("\ufe0f", "").split())
    return "" if text.lower() in _EMPTY else _TICKS.get(text, text)


def _row_sentence(row: list[str], header: list[str]) -> str:
    names = header + [""] * len(row)
    (first_name, subject), *others = [(name, cell) for name, cell in zip(names, row, strict=False) if cell]
    if not any(character.isalpha() for character in subject):
        subject = f"{first_name} {subject}".strip()
    facts = [_fact(name, cell.rstrip(".")) for name, cell in others]
    return f"{subject}: {'; '.join(facts)}." if facts else subject


def _fact(name: str, cell: str) -> str:
    name = name.rstrip(":?")
    if not name or name.lower() in _SILENT:
        return cell
    return f"{name}, {cell}"
