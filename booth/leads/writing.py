"""A lead's summary and draft follow-up. Both are put together from the transcript, so neither can invent."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sqlalchemy import select

from booth.answers.teaching import stored_answers
from booth.folder import Booth
from booth.insights.labelling import ANSWER_KINDS
from booth.insights.prose import excerpt, listed, quoted
from booth.store.tables.visits import qualifications, turns, unanswered
from booth.words import word_set

_IDS_PER_QUERY = 5000
_QUOTED_QUESTIONS = 3
_ABOUT_THEIR_WORK = re.compile(
    r"\b(?:build\w*|need\w*|working on|looking|evaluat\w+|plan\w*|us(?:e|ing))\b", re.I
)
_TITLES = word_set("dr prof mr mrs ms mx sir")
_SUFFIXES = word_set("jr sr ii iii phd md")
_PARTICLES = word_set("van von de der den del della di da dos du la le al bin")


@dataclass(frozen=True)
class Exchange:
    said: str
    outcome: Literal["statement", "answered", "open", "taught", "dismissed"]
    answer: str = ""
    link: str | None = None


@dataclass(frozen=True)
class Transcripts:
    exchanges: Mapping[str, list[Exchange]]
    qualifications: Mapping[str, dict[str, str]]


def read_exchanges(booth: Booth, visitor_ids: Sequence[str]) -> Transcripts:
    exchanges: defaultdict[str, list[Exchange]] = defaultdict(list)
    answers: defaultdict[str, dict[str, str]] = defaultdict(dict)
    with booth.store.read() as db:
        taught = {answer.id: answer.answer for answer in stored_answers(db) if answer.status == "approved"}
    columns = turns.c["id", "visitor_id", "role", "kind", "via", "text", "sources"]
    for start in range(0, len(visitor_ids), _IDS_PER_QUERY):
        ids = visitor_ids[start : start + _IDS_PER_QUERY]
        with booth.store.read() as db:
            gaps = {
                row.turn_id: row
                for row in db.execute(select(unanswered).where(unanswered.c.visitor_id.in_(ids)))
            }
            qualifying = db.execute(select(qualifications).where(qualifications.c.visitor_id.in_(ids))).all()
            theirs = select(*columns).where(turns.c.visitor_id.in_(ids))
            lines = db.execute(
                theirs.order_by(turns.c.visitor_id, turns.c.created_at, turns.c.position)
            ).all()
        for row in qualifying:
            answers[row.visitor_id][row.question] = row.answer
        quoted_elsewhere = {row.turn_id for row in qualifying}
        for turn_id, visitor_id, role, kind, via, text, sources in lines:
            so_far = exchanges[visitor_id]
            if gap := gaps.get(turn_id):
                if answer := taught.get(gap.answer_id):
                    so_far.append(Exchange(gap.text, "taught", answer))
                else:
                    so_far.append(Exchange(gap.text, "dismissed" if gap.answer_id else "open"))
            elif role != "user":
                if kind in ANSWER_KINDS and sources and so_far and so_far[-1].outcome == "answered":
                    links = (source.get("url") for source in sources if isinstance(source, dict))
                    whole = f"{so_far[-1].answer} {text}".strip()
                    so_far[-1] = replace(so_far[-1], answer=whole, link=next(filter(None, links), None))
            elif kind == "question" or (kind is None and "?" in text):
                so_far.append(Exchange(text, "answered"))
            elif kind != "control" and via != "badge" and turn_id not in quoted_elsewhere:
                so_far.append(Exchange(text, "statement"))
    return Transcripts(exchanges, answers)


def summarise(interests: Sequence[str], exchanges: Sequence[Exchange], answers: Mapping[str, str]) -> str:
    def said(*outcomes: str) -> list[str]:
        return list(dict.fromkeys(exchange.said for exchange in exchanges if exchange.outcome in outcomes))

    def quotes(opening: str, lines: Sequence[str]) -> list[str]:
        more = f" and {len(lines) - _QUOTED_QUESTIONS} more" if len(lines) > _QUOTED_QUESTIONS else ""
        shown = " ".join(quoted(line, 120) for line in lines[:_QUOTED_QUESTIONS])
        return [f"{opening} {shown}{more}."] if lines else []

    sentences = [f"Interested in {listed(interests[:5])}."] if interests else []
    sentences += quotes("Said", [line for line in said("statement") if _ABOUT_THEIR_WORK.search(line)])
    sentences += quotes("Asked", said("answered"))
    sentences += quotes("Got no answer to", said("open", "taught", "dismissed"))
    sentences += [f"{question} {quoted(answer, 120)}." for question, answer in answers.items()]
    return (
        " ".join(sentences).replace("?”.", "?”").replace(".”.", ".”")
        or "Left their details and asked nothing."
    )


def draft_follow_up(
    booth_name: str, name: str | None, interests: Sequence[str], exchanges: Sequence[Exchange]
) -> str:
    """What the kiosk still owes them comes first."""
    greeting = f"Hi {split_name(name)[0] or excerpt(name, 60)}," if name else "Hello,"
    thanks = f"Thank you for stopping by the {booth_name} booth."
    useful = {
        exchange.said: exchange for exchange in exchanges if exchange.answer or exchange.outcome == "open"
    }
    # A question's label, such as "fold fitted sheets", does not fit a sentence. The question says it better.
    if interests and all(exchange.outcome == "statement" for exchange in exchanges):
        thanks += f" You were interested in {listed(interests[:3])}."
    paragraphs = [greeting, thanks]
    ordered = sorted(
        useful.values(), key=lambda exchange: ("taught", "open", "answered").index(exchange.outcome)
    )
    for exchange in ordered[:_QUOTED_QUESTIONS]:
        reply = {
            "taught": f"We owed you an answer: {exchange.answer}",
            "open": "Our kiosk could not answer that, and I will find out for you.",
            "answered": f"{exchange.answer} {exchange.link or ''}".strip(),
        }[exchange.outcome]
        paragraphs.append(f"You asked: {quoted(exchange.said, 300)}\n{reply}")
    return "\n\n".join([*paragraphs, "Would a short call be useful?", f"Best regards,\n{booth_name}"])


def split_name(name: str) -> tuple[str, str]:
    """First and last. A single word is a first name, unless it follows a title."""
    family, comma, given = name.partition(",")
    if comma and given.strip() and given.strip(" .").lower() not in _SUFFIXES:
        return given.strip(), family.strip()
    written = name.replace(",", " ").split()
    words = [word for word in written if word.strip(".").lower() not in _TITLES | _SUFFIXES] or written
    if len(words) < 2:
        return ("", words[0]) if words and written[0] != words[0] else ("".join(words), "")
    cut = next(
        (place for place, word in enumerate(words) if place and word.lower() in _PARTICLES), len(words) - 1
    )
    return " ".join(words[:cut]), " ".join(words[cut:])
