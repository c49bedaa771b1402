"""Element ids, which links lead to and a browser remembers ticks by."""

from urllib.parse import quote


def element_id(kind: str, *names: str | int) -> str:
    """The same for the same names in every build, whatever characters the GM's ids hold."""
    safe = (quote(str(name), safe="").replace("_", "%5F").replace("%", "_") for name in names)
    return "-".join((kind, *safe))
