"""Questions that a booth's headings invite."""

import re
from collections.abc import Sequence

from booth.answers.lexicon import is_everyday, is_usually_a_name
from booth.documents.library import Volume

# What visitors ask at any booth, by a heading that would answer it.
COMMON_QUESTIONS = (
    (r"pricing|prices?|plans|costs?|plans (and|&) pricing", "How much does {it} cost?"),
    (r"getting started|get started|quick ?start", "How do I get started?"),
    (r"install(ation|ing)?", "How do I install {it}?"),
    (r"((key|main|core) )?features", "What are the main features?"),
    (r"how it works", "How does {it} work?"),
    (r"use cases", "What is {it} used for?"),
    (r"(system )?requirements|prerequisites", "What are the requirements?"),
    (r"integrations", "What does {it} integrate with?"),
    (r"security", "How is security handled?"),
    (r"licen[cs](e|ing)", "What is the license?"),
    (r"support|getting help", "Where can I get support?"),
    (r"warranty", "What is the warranty?"),
    (r"shipping|delivery", "How does delivery work?"),
    (r"contact( us)?", "How do I contact you?"),
)
_NO_TOPIC = re.compile(
    r"(introduction|overview|index|readme|contents|table of contents|summary|notes?|examples?|usage|about.*"
    r"|see also|references?|description|synopsis|parameters|options|faq|change ?log|home|welcome.*|.*\d.*)",
    re.IGNORECASE,
)


def likely_questions(volumes: Sequence[Volume], subject: str) -> list[str]:
    """In order: what it is, what every booth is asked, the documents' own questions, their topics."""
    shallow_first = sorted(volumes, key=lambda volume: volume.entry.name.count("/"))
    headings = dict.fromkeys(
        passage.headings[-1] if passage.headings else volume.title
        for volume in shallow_first
        for passage in volume.passages
    )
    questions = [f"What is {subject}?"] if subject else []
    for pattern, question in COMMON_QUESTIONS:
        if any(re.fullmatch(pattern, heading, re.IGNORECASE) for heading in headings):
            questions.append(question.format(it=subject or "it"))
    questions += [
        heading for heading in headings if heading.endswith("?") and 3 <= len(heading.split()) <= 12
    ]
    titles = [volume.title for volume in shallow_first if volume.passages]
    topics = [topic for topic in dict.fromkeys([*titles, *headings]) if _is_topic(topic, subject)]
    return list(
        dict.fromkeys([*questions, *(f"Tell me about {_mid_sentence(one, subject)}." for one in topics)])
    )


def _is_topic(heading: str, subject: str) -> bool:
    return (
        bool(re.fullmatch(r"[^\W_]{2,}(?:[ -][^\W_]+){0,3}", heading))
        and heading.lower() != subject.lower()
        and not _NO_TOPIC.fullmatch(heading)
        and not any(re.fullmatch(pattern, heading, re.IGNORECASE) for pattern, _ in COMMON_QUESTIONS)
    )


def _mid_sentence(heading: str, subject: str) -> str:
    first, _, rest = heading.partition(" ")
    is_plain = first.istitle() and first != subject and is_everyday(first) and not is_usually_a_name(first)
    return (
        heading[0].lower() + heading[1:] if is_plain and (rest == rest.lower() or first == "The") else heading
    )
