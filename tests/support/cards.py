"""Cards as they are printed."""

from functools import cache

from travelkit.rendering.pieces.context import gm_context
from travelkit.rendering.theme import Theme

IMPORTS = """
{% from "print/parts/card.html" import card with context %}
{% from "print/parts/card-rules.html" import card_reminder, card_rules, edge_of_sight with context %}
{% set macros = {"card": card, "reminder": card_reminder, "rules": card_rules, "sight": edge_of_sight} %}
"""


@cache
def card_macros(region, theme=None):
    environment = (theme or Theme(None)).environment
    return environment.from_string(IMPORTS).make_module(gm_context(region, "Cards")).macros


def card_html(region, card, theme=None):
    return str(card_macros(region, theme)["card"](card, "card-1", "1"))
