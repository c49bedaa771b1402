"""What the tests of the pieces in a browser share."""

from support.commands import travelkit
from travelkit.rendering.documents import PIECES

PIECE_NAMES = [piece.name for piece in PIECES]
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
# Whatever shows in type under 14 px, apart from maps, which zoom. A hidden heading has no size.
SMALL_TEXT = """() => [...document.querySelectorAll("body *:not(.map *)")].filter(element => {
    const hasText = [...element.childNodes].some(node => node.nodeType == 3 && node.data.trim());
    if (!hasText || !element.checkVisibility() || !element.getClientRects().length) return false;
    const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    return 0 < size && size < 14;
}).map(element => element.textContent)"""


def build_html(region, output, *options):
    travelkit("build", region, "--no-pdf", "-o", output, *options, cwd=output.parent)
    return output


def address_of(output, piece):
    (file,) = output.glob(f"*/*/{piece}.html")
    return file.as_uri()


def press(locator):
    """A tap on a phone, and a click on a laptop."""
    locator.evaluate("element => element.scrollIntoView({block: 'center'})")
    if locator.page.viewport_size["width"] < 600:
        locator.tap()
    else:
        locator.click()


def open_contents(tab):
    button = tab.get_by_role("button", name="Contents")
    if button.is_visible():
        button.click()
    return tab.locator(".piece-contents")


def is_uncovered(locator):
    """Whether the element's top is in the window, and not under the bar or a grid's head."""
    return locator.evaluate("""element => {
        const { x, y } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + 20, y + 8));
    }""")
