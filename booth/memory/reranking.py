"""A cross-encoder's second opinion on a search's best hits. Never used on a visitor's turn."""

import logging
import re
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from booth.errors import KioskError
from booth.memory.ranking import Ranked
from booth.memory.texts import Text
from booth.models.reranker import rerank

DEPTH = 30
_BUDGET_S = 0.22
_WEIGHT = 1.5
_log = logging.getLogger(__name__)


def reranked(ranked: Sequence[Ranked], query: str, texts: Sequence[Text]) -> list[Ranked]:
    """Reads from the top while time allows. A reply in `texts` is read after the question that it answers."""
    if len(ranked) < 2:
        return list(ranked)
    asked = {
        reply.key: before.content
        for before, reply in pairwise(texts)
        if before.asks and before.thread and before.thread == reply.thread
    }
    try:
        rerank(query, [])  # Loading the model does not count against the budget.
    except KioskError as error:
        _log.warning("A search was not reranked: %s", error.cause)
        return list(ranked)
    deadline, verdicts = time.monotonic() + _BUDGET_S, []
    for hit in ranked[:DEPTH]:
        passage = f"{_last_question(asked.get(hit.text.key, ''))} {hit.text.content}"
        verdicts.append(rerank(query, [passage.strip()])[0])
        if time.monotonic() > deadline:
            break
    spread = np.std([hit.score for hit in ranked[: len(verdicts)]]) or 1
    # Never negative, so that the texts that were not read stay below those that were.
    gains = (np.array(verdicts) - min(verdicts)) / max(float(np.std(verdicts)), 1) * spread * _WEIGHT
    read = [replace(hit, score=hit.score + float(gain)) for hit, gain in zip(ranked, gains, strict=False)]
    return [*sorted(read, key=lambda hit: -hit.score), *ranked[len(read) :]]


def _last_question(text: str) -> str:
    questions = re.findall(r"[^.!?:]+\?", text[-200:])
    return questions[-1].strip() if questions else ""
