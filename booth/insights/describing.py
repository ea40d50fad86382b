"""One visitor on a card."""

from booth.folder import Booth
from booth.insights.interests import top_interests
from booth.insights.labelling import label_new_turns
from booth.insights.people import CONSENT, Person
from booth.insights.periods import clock_time
from booth.insights.prose import excerpt, listed, quoted, short_id
from booth.insights.report import Report
from booth.leads.listing import lead_of
from booth.memory.reading import show_visitor

_LINES_SHOWN = 8


def describe(booth: Booth, person: Person, *, by: str) -> Report:
    """Who they are, what they wanted, and what they said. Audited as a read."""
    label_new_turns(booth)
    held = show_visitor(booth.store, person.id, by=by)
    with booth.store.read() as db:
        interests = [interest.topic for interest in top_interests(db, among={person.id})]
    report = Report().add(person.citation, strong=person.title, naming=[person.id])
    details = [excerpt(detail, 80) for detail in (person.role, person.email, person.phone) if detail]
    report.add(" · ".join([*details, CONSENT[person.consent].capitalize()]))
    if times := [clock_time(visit["started_at"], booth.timezone) for visit in held["visits"]]:
        report.add(f"Came at {listed(times[-5:])}")
    if lead := lead_of(booth, person.id):
        report.add(f": {lead.reason}", strong=f"{lead.rating.capitalize()} lead")
        if others := [short_id(other) for other in lead.visitor_ids if other != person.id]:
            report.add(f"The same address was given by {listed(others)}")
    if interests:
        report.add(f": {', '.join(interests)}", strong="Interests")
    facts = [memory["content"] for memory in held["memories"] if memory["topic"] in ("needs", "plans")]
    facts += [f"{row['question']} {quoted(row['answer'])}" for row in held["qualifications"]]
    missed = {row["text"] for row in held["unanswered"]}
    said = [turn["text"] for turn in held["turns"] if turn["role"] == "user" and turn["kind"] != "control"]
    sections = {
        "Said": [quoted(text, 300) for text in dict.fromkeys(said) if text not in missed],
        "Got no answer to": [quoted(text, 300) for text in sorted(missed)],
        "Remembered": [excerpt(fact, 300) for fact in facts],
    }
    for heading, lines in sections.items():
        if lines:
            report.heading(heading)
            for line in lines[:_LINES_SHOWN]:
                report.add(f"• {line}")
            if len(lines) > _LINES_SHOWN:
                report.add(f"and {len(lines) - _LINES_SHOWN} more")
    return report
