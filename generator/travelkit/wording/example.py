"""The made-up country and strangers of the site's worked example."""

from typing import NamedTuple

from travelkit.region.terms import Mode


class ExampleWords(NamedTuple):
    origin: str
    goal: str
    terrain: str
    cause: str
    hazard: str
    raiders: str
    horizon: str
    disguise: str
    mistake: str
    truth: str
    all_well: str = "Nothing seems amiss."


EXAMPLE_WORDS = {
    Mode.FOOT: ExampleWords(
        origin="Ashford",
        goal="High Cross",
        terrain="Open downs",
        cause="One bare ridge looks just like the next.",
        hazard="A swollen stream",
        raiders="toll-takers",
        horizon="Figures on the skyline.",
        disguise="Pedlars, with laden mules.",
        mistake="Shepherds.",
        truth="The packs are stuffed with straw, and every hand is near a hilt.",
    ),
    Mode.SHIP: ExampleWords(
        origin="Gull Harbour",
        goal="Far Light",
        terrain="Open sea",
        cause="An uncharted current sets across the bow.",
        hazard="A split topsail",
        raiders="corsairs",
        horizon="A sail, hull down.",
        disguise="A trader, under a friendly flag.",
        mistake="A fishing boat.",
        truth="Too many hands on deck, and canvas thrown over the guns.",
    ),
    Mode.STARSHIP: ExampleWords(
        origin="Dock Nine",
        goal="Outer Relay",
        terrain="Open space",
        cause="The tracker locks on to the wrong star.",
        hazard="A coolant leak",
        raiders="claim-jumpers",
        horizon="A faint contact.",
        disguise="An ore hauler’s transponder.",
        mistake="A survey drone.",
        truth="The holds are empty, and the weapons are warm.",
    ),
}
