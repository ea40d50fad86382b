"""Questions that lean on the one before: "and is that free?", "what about Windows?", "tell me more\"."""

import re
from dataclasses import dataclass

from booth.answers.finding import Finding
from booth.answers.spoken import Utterance
from booth.answers.vocabulary import Vocabulary
from booth.answers.wording import PRICE, Wording, read_wording
from booth.answers.words import Word, terms_of

_MORE = re.compile(
    r"(?:(?:can you |could you )?(?:tell me|say) (?:a (?:bit|little) )?more|more(?: details?)?|go on"
    r"|what else|(?:can you |could you )?elaborate|keep going|anything else|why(?: is that)?|how so)"
    r"(?: (?:about|on) (?:it|that|this))?\??",
    re.IGNORECASE,
)
_PRONOUN = re.compile(
    r"\b(?:(?:that|this) (?:one|thing)\b|(?:it|its|they|them|their|he|she|him|his|her)\b"
    r"|(?:that|this|those|these)(?= *\??$))"
    r"|(?:(?<=^is )|(?<= is )|(?<=does )|(?<=\bdo )|(?<=\bare )|(?<=\bcan )|(?<=\bwill )|(?<=\bwas )"
    r"|(?<=\bwould )|(?<=\bdid )|(?<=\buse )|(?<=\bget ))(?:that|this|those|these)\b"
    r"(?! (?:product|booth|company))",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(r"\b(?:that|there|them|those)\??$", re.IGNORECASE)
_FRAGMENT = re.compile(r"(?:what|how) about (.+?)\??", re.IGNORECASE)
_PREPOSITION = r"(?:on|with|in|for|to|from|at|under|via|than)"
_ARTICLE = re.compile(r"\b(?:an?|the|any|my|your) $", re.IGNORECASE)
_BEFORE_A_VERB = {"i", "we", "you", "it", "to", "they", "how"}


@dataclass(frozen=True)
class Reading:
    question: str
    must_mention: frozenset[str] = frozenset()
    """A reading that is only a guess counts if its answer holds these terms."""
    topic: str = ""


def wants_more(question: str) -> bool:
    return bool(_MORE.fullmatch(question))


def readings(
    question: str, utterance: Utterance, earlier: Finding | None, vocabulary: Vocabulary
) -> list[Reading]:
    """What the question may mean after `earlier`, likeliest first."""
    fragment = _FRAGMENT.fullmatch(question)
    alone = Reading(fragment[1] if fragment else question)
    asked = read_wording(question, vocabulary)
    if whole := _with_background(asked, question, utterance.background, vocabulary):
        return (
            [Reading(whole), alone] if asked.keys and not _POINTS_BACK.search(question) else [Reading(whole)]
        )
    if earlier is None:
        return [alone]
    is_tail = re.match(rf"{_PREPOSITION}\b", question, re.IGNORECASE)
    if fragment or (asked.form == "keywords" and asked.keys and (utterance.carries_on or is_tail)):
        return _fragment_readings(alone.question.rstrip("?"), earlier, vocabulary)
    names_product = vocabulary.subject and vocabulary.subject.lower() in question.lower()
    topics = [] if names_product else _topics(earlier, asked, vocabulary)
    guesses = [
        Reading(whole, frozenset(terms_of(topic)) - vocabulary.subject_terms, topic)
        for topic in topics
        if (whole := _with_topic(asked, question, topic))
    ]
    # "It" is as often the product itself. "That" is too, but only after a question about the product.
    was_about_it = re.search(r"(?i)\b(?:it|you)\b", read_wording(earlier.question, vocabulary).neutral)
    if guesses and re.search(r"(?i)\b(?:that|those)\b", question) and not was_about_it:
        return [Reading(guesses[0].question, topic=guesses[0].topic), *guesses[1:]]
    return [*guesses, alone]


def _topics(earlier: Finding, asked: Wording, vocabulary: Vocabulary) -> list[str]:
    """What was asked about, then what the quoted section was about."""
    topics = [earlier.topic]
    if earlier.kind == "quote" and len((section := earlier.sources[0].title.split(" › ")[-1]).split()) <= 3:
        topics.append(re.sub(r"^The ", "the ", section))
    distinct = {frozenset(terms_of(topic)) - vocabulary.subject_terms: topic for topic in reversed(topics)}
    return [topic for terms, topic in reversed(distinct.items()) if not terms <= asked.keys]


def _with_topic(asked: Wording, question: str, topic: str) -> str | None:
    if pronoun := _PRONOUN.search(question):
        owner = "'s" if pronoun[0].lower() in ("its", "their", "his") else ""
        return f"{question[: pronoun.start()]}{topic}{owner}{question[pronoun.end() :]}"
    if asked.keys <= {PRICE} and len(asked.words) <= 4 and asked.form in ("price", "amount", "duration"):
        return f"{question.rstrip('?')} for {topic}?"
    return None


def _with_background(asked: Wording, question: str, background: str, vocabulary: Vocabulary) -> str | None:
    """ "We use Postgres. Does it work with that?" is a question about Postgres."""
    pointer = _POINTS_BACK.search(question)
    is_bare = asked.form == "yes-no" and asked.keys <= {"help", "fit", "suit", "suitabl"}
    topic = topic_of(read_wording(background, vocabulary), vocabulary) if pointer or is_bare else ""
    if not topic:
        return None
    if is_bare and not (pointer and pointer[0].startswith("there")):
        return f"Can I use it with {topic}?"
    assert pointer is not None
    return f"{question[: pointer.start()]}{'in ' if pointer[0].startswith('there') else ''}{topic}?"


def topic_of(asked: Wording, vocabulary: Vocabulary) -> str:
    """The thing that was asked about, in the visitor's words, or "" if it was the product itself."""
    span = _topic_span(asked, vocabulary)
    if span is None:
        return ""
    article = "the " if _ARTICLE.search(asked.text[: span[0]]) else ""
    return article + asked.text[span[0] : span[1]]


def _topic_span(asked: Wording, vocabulary: Vocabulary) -> tuple[int, int] | None:
    runs: list[list[Word]] = [[]]
    previous = ""
    for word in asked.words:
        is_own = word.term in vocabulary.subject_terms
        is_verb = previous in _BEFORE_A_VERB or (previous in ("am", "are") and word.written.endswith("ing"))
        is_verb = is_verb and word.term not in asked.names
        is_noun = word.term in asked.keys or (runs[-1] and word.term in ("app", "version", "tool", "servic"))
        if is_own or (is_noun and not is_verb and word.term != PRICE):
            runs[-1].append(word)
        elif runs[-1]:
            runs.append([])
        previous = word.written.lower()
    phrases = [_noun_phrase(run, asked, vocabulary) for run in runs if run]
    phrases = [run for run in phrases if any(word.term in asked.keys for word in run)]
    if not phrases:
        return None
    best = max(phrases, key=lambda run: (any(word.term in asked.names for word in run), len(run)))
    return best[0].start, best[-1].end


def _noun_phrase(run: list[Word], asked: Wording, vocabulary: Vocabulary) -> list[Word]:
    """Without the verb or adjective that follows the subject in "does the battery last" or "is X free"."""
    before = asked.text[: run[0].start].lower()
    follows_do = re.search(r"\b(?:does|do|did|can|will) (?:the |an? |your )?$", before)
    is_described = re.fullmatch(r"(?:is|are) (?:the |an? |your )?", before)
    if not (follows_do or is_described) or run[-1].term in asked.names:
        return run
    if run[0].term in vocabulary.subject_terms and len(run) > 1 and run[1].term not in asked.names:
        return run[2:] if follows_do else []
    following = next((word for word in asked.words if word.start > run[-1].start), None)
    return run if following and not following.is_function else run[:-1] or run


def _fragment_readings(fragment: str, earlier: Finding, vocabulary: Vocabulary) -> list[Reading]:
    before, new = read_wording(earlier.question, vocabulary), read_wording(fragment, vocabulary)
    tail = re.search(rf"\b{_PREPOSITION} (?!.*\b{_PREPOSITION} )", before.text)
    span = _topic_span(before, vocabulary)
    if re.match(rf"{_PREPOSITION}\b", fragment, re.IGNORECASE):
        whole = f"{before.text[: tail.start() if tail else None].rstrip('? ')} {fragment}?"
        return [Reading(whole)]
    if span:
        start = _ARTICLE.sub("", before.text[: span[0]]) if re.match(r"(?i)(an?|the) ", fragment) else None
        whole = f"{before.text[: span[0]] if start is None else start}{fragment}{before.text[span[1] :]}"
        # One name in place of another is plainly the same question. Otherwise it may be a new one.
        if before.names and new.names:
            return [Reading(whole), Reading(fragment)]
        return [Reading(whole, new.keys), Reading(fragment)]
    if vocabulary.subject and vocabulary.subject in before.text and new.names:
        return [Reading(before.text.replace(vocabulary.subject, fragment), new.keys), Reading(fragment)]
    return [Reading(fragment)]
