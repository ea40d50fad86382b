"""Which words of a text carry its meaning."""

from booth.words import WORD, stem, word_set

NEGATIONS = word_set("no not never nor neither without cannot t nothing none")
FUNCTION_WORDS = NEGATIONS | word_set(
    """a about after again all also am an and any are aren as at be because been before being both but by can
    could couldn d did didn do does doesn doing don during each for from had has have haven having he her here
    hers herself him himself his how i if in into is isn it its itself just ll m me more most my myself of off
    on once only or other our ours out over own re s she should so some such than that the their theirs them
    then there these they this those through to too until up us ve very was wasn we were what when where which
    while who whom whose why will with would you your yours"""
)

# A stemmer cannot tell that "What did she buy?" is answered by "I bought a kayak".
_IRREGULAR = """become/became begin/began break/broke/broken bring/brought build/built buy/bought catch/caught
    child/children/kid choose/chose/chosen come/came draw/drew/drawn drink/drank drive/drove/driven
    eat/ate/eaten fall/fell/fallen feel/felt fight/fought find/found fly/flew/flown forget/forgot/forgotten
    get/got give/gave/given go/went/gone grow/grew/grown hear/heard hold/held keep/kept know/knew/known
    lead/led learn/learnt leave/left lose/lost make/made meet/met pay/paid person/people ride/rode run/ran
    say/said see/saw/seen sell/sold send/sent sing/sang/sung sleep/slept speak/spoke/spoken spend/spent
    steal/stole/stolen swim/swam take/took/taken teach/taught tell/told think/thought throw/threw/thrown
    wear/wore/worn win/won write/wrote/written mother/mom/mum father/dad photo/picture/pic"""
_FORMS = {form: tuple(group.split("/")) for group in _IRREGULAR.split() for form in group.split("/")}


def content_words(text: str) -> list[str]:
    return [word for word in WORD.findall(text.lower()) if word not in FUNCTION_WORDS]


def stems(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in content_words(text))


def forms(word: str) -> tuple[str, ...]:
    """The word, and its forms that have another stem."""
    return _FORMS.get(word) or _FORMS.get(word.removesuffix("s")) or (word,)
