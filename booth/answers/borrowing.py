"""A taught question in a visitor's words is stored as a pointer to them, so erasing them leaves no copy."""

from collections.abc import Mapping
from typing import TypedDict

from sqlalchemy import Connection, select

from booth.memory.redaction import BLANK
from booth.store.tables.visits import unanswered
from booth.words import WORD

LOST_QUESTION = "(Its asker was forgotten. Edit in a question of your own.)"
# A long question is cut short on its way through the owner's screen.
_COMPARED_CHARACTERS = 450


class Loan(TypedDict):
    unanswered_id: str
    stands_alone: bool
    """The answer names everything that was asked about, so it makes sense with no question."""


def lender_of(db: Connection, question: str) -> str | None:
    """The id of the unanswered question that has these very words."""
    words = _words(question)
    rows = db.execute(select(unanswered.c.id, unanswered.c.text).order_by(unanswered.c.created_at))
    return next((row.id for row in rows.all() if BLANK not in row.text and _words(row.text) == words), None)


def borrowed_questions(db: Connection, loans: Mapping[str, Loan]) -> dict[str, str]:
    """By answer id: the lender's wording, or else that of another visitor whom the answer settled."""
    if not loans:
        return {}
    lenders = {answer_id: loan["unanswered_id"] for answer_id, loan in loans.items()}
    columns = unanswered.c
    query = select(columns.id, columns.answer_id, columns.text).where(
        columns.id.in_(lenders.values()) | columns.answer_id.in_(lenders.keys()),
        # With a word blanked it is another question: "How much is […]?"
        ~columns.text.contains(BLANK),
    )
    rows = db.execute(query.order_by(columns.created_at.desc(), columns.id)).all()
    texts = {row.id: row.text for row in rows}
    earliest = {row.answer_id: row.text for row in rows if row.answer_id in lenders}
    return earliest | {answer_id: texts[lender] for answer_id, lender in lenders.items() if lender in texts}


def _words(question: str) -> list[str]:
    return WORD.findall(question[:_COMPARED_CHARACTERS].casefold())
