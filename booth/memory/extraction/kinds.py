"""What kind of thing a phrase names. Nothing else tells "I moved to Acme" from "I moved to Linux"."""

from functools import cache
from importlib.resources import files
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from booth.models.embedder import embed
from booth.words import word_set

Kind = Literal["company", "place", "technology", "field", "job", "other"]

_EXAMPLES: dict[Kind, str] = {
    "company": """google, microsoft, amazon, apple, meta, siemens, bosch, spotify, netflix, stripe, shopify,
        acme, deloitte, accenture, ibm, oracle, nvidia, intel, airbus, toyota, pfizer, unilever, barclays,
        zalando, uber, salesforce, sap, adobe, nasa, cern, mit, stanford, oxford university, deutsche bank,
        vodafone, red hat, contoso, northwind traders, bright labs, atlas systems, nova health, delta
        logistics, ikea""",
    "place": """munich, hamburg, san francisco, boston, seattle, austin, bangalore, mumbai, delhi, beijing,
        lyon, barcelona, milan, porto, manchester, edinburgh, rotterdam, utrecht, krakow, geneva, osaka,
        montreal, texas, california, ohio, florida, bavaria, ontario, scotland, england, wales, holland, usa,
        us, uk, europe, asia, africa, america, united states, states, bay area, east coast, cape town, tel
        aviv""",
    "technology": """python, java, rust, golang, typescript, javascript, react, kubernetes, docker, linux,
        windows, macos, mac, android, ios, postgres, mysql, mongodb, redis, elasticsearch, kafka, aws, azure,
        gcp, cloud, terraform, vim, vs code, pytorch, dark mode, microservices, serverless, version 2, excel,
        graphql""",
    "field": """marketing, sales, finance, legal, security, devops, engineering, product, design, research,
        hr, procurement, operations, support, data science, machine learning, management, qa, consulting,
        healthcare, education, insurance, banking, logistics, retail, recruiting, developer relations,
        customer support, data warehouse, data, search, platform, infrastructure, analytics""",
    "job": """engineer, nurse, teacher, lawyer, accountant, pharmacist, librarian, journalist, electrician,
        chef, surgeon, biologist, economist, translator, recruiter, photographer, pilot, paralegal,
        bookkeeper, auditor, trader""",
    "other": """home, work, conference, booth, lunch, night, weekend, moment, scale, scratch, hotel, airport,
        school, myself, free, fun, living, money, hours, years, monday, january, beginner, fan, visitor,
        customer, user, parent, father, vegetarian, runner, gamer, newbie, believer, person, idiot, morning
        person, skeptic, bit, expert, member, attendee, speaker, office, desk, queue, keynote, talk,
        workshop, meeting, call, party, family, team, project, problem, stage, point, beginning, waitlist,
        newsletter, mailing list, apartment, house, countryside, gym, human, robot, loss, town, abroad, here,
        suburbs, club, session""",
}
_JOBS = word_set(
    """engineer developer dev programmer architect scientist researcher analyst manager director designer
    founder cofounder ceo cto cfo coo cio ciso cmo cpo vp svp president chief officer head lead consultant
    student intern professor lecturer postdoc candidate administrator admin sysadmin dba sre specialist owner
    advocate evangelist writer editor marketer rep representative executive freelancer contractor investor
    partner tester coordinator technician strategist buyer pm associate assistant supervisor doctor physician
    coach hire"""
)
_NEIGHBOURS = 2
# An unheard-of name is a little like everything, and is then a company's.
_CLEARLY, _BEYOND_DOUBT = 0.52, 0.62


def kind_of(phrase: str, *, beyond_doubt: bool = False) -> Kind:
    phrase = phrase.lower().removeprefix("the ")
    if phrase in _places():
        return "place"
    for kind, examples in _examples().items():
        if phrase in examples:
            return kind
    vector = embed([phrase])[0]
    likeness = {kind: np.sort(rows @ vector)[-_NEIGHBOURS:].mean() for kind, rows in _vectors().items()}
    nearest = max(likeness, key=lambda kind: likeness[kind])
    return nearest if likeness[nearest] >= (_BEYOND_DOUBT if beyond_doubt else _CLEARLY) else "company"


def is_job_word(word: str) -> bool:
    word = word.lower().rpartition("-")[2].removesuffix("s")
    return word in _JOBS or word in _examples()["job"]


def is_job(phrase: str) -> bool:
    """Whether it ends in a job, or opens with one as "head of data" does."""
    words = phrase.split()
    head = words[words.index("of") - 1] if "of" in words[1:] else words[-1]
    if is_job_word(head) or words[0].lower() in ("vp", "svp", "chief", "head", "director"):
        return True
    return head.lower().endswith(("er", "or", "ist", "ian", "ant", "ary", "ic")) and kind_of(head) == "job"


@cache
def _examples() -> dict[Kind, list[str]]:
    return {kind: [example.strip() for example in text.split(",")] for kind, text in _EXAMPLES.items()}


@cache
def _vectors() -> dict[Kind, NDArray[np.float32]]:
    return {kind: embed(examples) for kind, examples in _examples().items()}


@cache
def _places() -> frozenset[str]:
    """The countries and cities that the time zone database names."""
    database = files("tzdata")
    table = database.joinpath("zoneinfo", "iso3166.tab").read_text(encoding="utf-8").splitlines()
    countries = [line.split("\t")[1].partition(" (")[0] for line in table if not line.startswith("#")]
    zones = database.joinpath("zones").read_text(encoding="utf-8").split()
    cities = [zone.rpartition("/")[2].replace("_", " ") for zone in zones if "/" in zone]
    return frozenset(place.lower() for place in (*countries, *cities))
