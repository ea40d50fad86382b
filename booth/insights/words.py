"""The words of a question that say what it is about."""

import re

from booth.words import stem, unaccented, word_set

_WORD = re.compile(r"[^\W_]+(?:['’.+#-][^\W_]+)*[+#]*|[,;:?!.]")


def any_of(alternatives: str) -> re.Pattern[str]:
    """Matches whole words. A line break separates alternatives as a bar does."""
    return re.compile(rf"\b(?:{'|'.join(line.strip() for line in alternatives.strip().splitlines())})\b")


# Grammar, politeness and the light verbs of asking: none of them is ever the subject of a question.
FILLER = word_set("""
    a about actually after again all already also always am an and another any anybody anyone anything
    are aren't around as ask asked asking at available basically be because been before being best
    better between bit both but by came can can't cannot come comes could curious did didn't do does
    doesn't doing don't done each either else er even ever every exactly explain few find for from get
    gets getting give go goes going good got great guys had handle handles happen happens has have
    having he hello help her here hey hi him his hmm how how's i i'd i'll i'm i've if in inside
    interested into is isn't it it's its just kind know let like little long look looking lot lots make
    makes many may maybe me mean means might mine more most much must my need needed needs new no not
    now of off offer offers often oh ok okay on once one ones only onto or other our ours out over own
    per please possible product provide provides put question questions quick quite really right run
    running runs said same say see she should show so some somebody someone something sort still stuff
    such support supported supports sure take takes talk tell than thank thanks that that's the their
    them then there there's these they thing things think this those through to too uh um under up us
    use used uses using very via want wanted wants was wasn't way we we'd we'll we're we've well were
    what what's when where whether which while who who's whom whose why will with within without won't
    wonder wondering work working works would yeah yes yet you you're your yours
""")


def plain(text: str) -> str:
    """Lower case and without accents, so that Zoe finds Zoë."""
    return unaccented(text.casefold().replace("’", "'"))


def stems(text: str) -> frozenset[str]:
    parts = (part for run in phrases(text) for part in re.split(r"[\s-]+", plain(run)))
    return frozenset(stem(part) for part in parts if part)


def phrases(text: str, *, ignoring: frozenset[str] = frozenset()) -> list[str]:
    """The runs of meaningful words, as they were written."""
    runs: list[list[str]] = [[]]
    for word in _WORD.findall(text):
        bare = plain(word)
        if bare in FILLER or bare.removesuffix("'s") in ignoring or not bare[0].isalnum():
            runs.append([])
        else:
            runs[-1].append(word)
    return [" ".join(run) for run in runs if run]
