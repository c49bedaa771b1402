"""The players' handouts, from the public view alone."""

from travelkit.drawing.stances import stance_emblem
from travelkit.region.public import PublicRegion
from travelkit.rendering.pieces.gazetteer import map_pages
from travelkit.rendering.tables import rule_tables
from travelkit.wording.modes import words_for
from travelkit.wording.phrases import cadence, movement_check, odds, odds_by_bracket


def handouts(region: PublicRegion) -> dict[str, object]:
    rules = region.rules
    return {
        **map_pages(region.land, region.paper, words_for(rules.mode), region.about),
        "ladder_grid": rule_tables.ladder_grid(rules),
        "stance_grid": rule_tables.stance_grid(),
        "cadence": cadence(rules, region.on_hexes),
        "movement_check": movement_check(rules),
        "after_failure": [odds(chance) for chance in rules.after_failure],
        "odds_unseen": odds_by_bracket(rules),
        "stance_emblem": stance_emblem,
    }
