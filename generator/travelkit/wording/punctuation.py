"""Capitals and full stops, for words that a sentence is given."""

from markupsafe import Markup


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves later capitals alone."""
    return words[:1].upper() + words[1:]


def with_full_stop(html: Markup) -> Markup:
    """With a full stop, unless it ends a sentence already or has no words."""
    return html if html.striptags()[-1:] in ".!?…”。！？" else html + "."
