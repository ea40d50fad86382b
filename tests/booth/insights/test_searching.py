from booth.insights.mentions import find_mentions
from booth.insights.searching import search_texts
from tests.support.visitors import came


def test_repeats_give_way_to_a_visitor_who_used_other_words(booth):
    came(booth, "Ana", *[f"What is the pricing for {count} robots?" for count in range(2, 9)])
    ben = came(booth, "Ben", "Is it expensive?")
    came(booth, "Cy", "Does it run on Linux?")
    hits = search_texts(booth, "pricing", by="test", limit=5)
    assert [hit.visitor == ben for hit in hits] == [False] * 4 + [True]
    assert [hit.score for hit in hits] == sorted((hit.score for hit in hits), reverse=True)


def test_talk_of_the_same_trade_does_not_count_as_raising_a_topic(booth):
    ana = came(booth, "Ana", "We're planning to open a second laundry.")
    ben = came(booth, "Ben", "We need to get towels back to the rooms sooner.")
    found = {one.visitor: one.certain for one in find_mentions(booth, "second laundry")}
    assert found == {ana: True, ben: False}
