"""A point crawl with very many links is split over sheets without a long search."""

from itertools import combinations

from support.lands import crawl
from travelkit.drawing.maps.arranging import Tidier
from travelkit.drawing.maps.crawls import crawl_sheets
from travelkit.region.rules import Rules
from travelkit.words import words_for


def test_no_time_is_spent_tidying_a_hopeless_tangle(monkeypatch):
    tidied = []
    tidy = Tidier.tidied
    monkeypatch.setattr(Tidier, "tidied", lambda self: tidied.append(len(self.edges)) or tidy(self))
    land = crawl(12, list(combinations(range(12), 2)))
    assert len(crawl_sheets(land, words_for(Rules()), (186, 250), (273, 165))) > 1
    assert 0 < max(tidied) < 20
