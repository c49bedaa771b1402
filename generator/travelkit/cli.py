"""The commands. Each imports what it needs when it runs, so that --help is instant."""

import gc
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from travelkit import __version__
from travelkit.region.terms import Mode, Paper, System
from travelkit.terminal import reporting

app = typer.Typer(
    no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False
)

Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="PATH",
        show_default=False,
        help="A region's folder, a folder of regions or one YAML file. "
        "By default content/ if there is one, or else the current folder.",
    ),
]
Seed = Annotated[
    str | None, typer.Option(metavar="TEXT", help="Roll with this seed instead of the region's.")
]
PaperOption = Annotated[Paper | None, typer.Option(case_sensitive=False, help="Print on this paper.")]
SystemOption = Annotated[System | None, typer.Option(case_sensitive=False, help="Use these rules.")]
ThemeOption = Annotated[
    Path | None,
    typer.Option(
        exists=True, file_okay=False, metavar="DIR", help="Templates and styles to use before ours."
    ),
]
Port = Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")]
NoPdf = Annotated[bool, typer.Option("--no-pdf", help="Web pages only, with no limit on their length.")]
Strict = Annotated[bool, typer.Option("--strict", help="Treat a warning as an error.")]
Quiet = Annotated[bool, typer.Option("--quiet", "-q", help="Print nothing but problems.")]


class OtherGame(StrEnum):
    """Each has a starter of that name."""

    BX = "bx"
    FIFTH_EDITION = "5e"
    CAIRN = "cairn"


class StarterLanguage(StrEnum):
    """Each but English has a folder of starters."""

    EN = "en"
    DE = "de"
    FR = "fr"


def _show_version(asked: bool) -> None:
    if asked:
        print(f"travelkit {__version__}")
        raise typer.Exit


@app.callback()
def travelkit(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    """Printable travel kits for tabletop games, rolled ahead of time."""


@app.command()
def build(
    paths: Paths = None,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Where the kit goes.")] = Path(
        "output"
    ),
    seed: Seed = None,
    paper: PaperOption = None,
    system: SystemOption = None,
    theme: ThemeOption = None,
    no_pdf: NoPdf = False,
    strict: Strict = False,
    quiet: Quiet = False,
) -> None:
    """Roll and print the kit."""
    with reporting(quiet) as terminal:
        from travelkit.building.build import build
        from travelkit.building.options import BuildOptions
        from travelkit.reading.reader import Overrides

        options = BuildOptions(Overrides(seed=seed, paper=paper, system=system), theme, not no_pdf, strict)
        build(paths or [], output, options, terminal)
        terminal.say(f"The kit is ready. Open {output / 'index.html'} to see what to print.")


@app.command()
def check(
    paths: Paths = None,
    seed: Seed = None,
    system: SystemOption = None,
    no_pdf: NoPdf = False,
    strict: Strict = False,
    quiet: Quiet = False,
) -> None:
    """Report every problem, and write nothing."""
    with reporting(quiet) as terminal:
        from travelkit.building.check import check
        from travelkit.building.options import BuildOptions
        from travelkit.reading.reader import Overrides

        check(
            paths or [], BuildOptions(Overrides(seed=seed, system=system), None, not no_pdf, strict), terminal
        )


@app.command()
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The new region's folder.")],
    mode: Annotated[
        Mode | None, typer.Option(case_sensitive=False, help="How the party travels; on foot by default.")
    ] = None,
    bundled: Annotated[
        str | None, typer.Option("--from", metavar="REGION", help="Copy one of the bundled regions.")
    ] = None,
    rules: Annotated[
        OtherGame | None, typer.Option(case_sensitive=False, help="Start with this game's rules for travel.")
    ] = None,
    language: Annotated[
        StarterLanguage, typer.Option(case_sensitive=False, help="The language of the starter and its kit.")
    ] = StarterLanguage.EN,
) -> None:
    """Start a region of your own."""
    if bundled and language is not StarterLanguage.EN:
        raise typer.BadParameter("the bundled regions are in English, so give --language or --from, not both")
    if rules and (mode or bundled):
        raise typer.BadParameter(
            "each game has one starter, on foot, so give --rules without --mode or --from"
        )
    if mode and bundled:
        raise typer.BadParameter("a bundled region has its own mode, so give --mode or --from, not both")
    with reporting() as terminal:
        from travelkit.building.starter import start_region

        starter = rules or mode or Mode.FOOT
        start_region(folder, starter if language is StarterLanguage.EN else f"{language}/{starter}", bundled)
        typed = f'"{folder}"' if " " in str(folder) else folder
        terminal.say(f"Started a region in {folder}. Edit it, then run: travelkit build {typed}")


@app.command()
def serve(
    paths: Paths = None,
    port: Port = 8000,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the preview in a browser.")] = False,
    seed: Seed = None,
    paper: PaperOption = None,
    system: SystemOption = None,
    theme: ThemeOption = None,
) -> None:
    """Preview the web pages, and reload them on every save."""
    with reporting(progress=False) as terminal:
        from travelkit.building.options import BuildOptions
        from travelkit.building.serve import serve
        from travelkit.reading.reader import Overrides

        options = BuildOptions(
            Overrides(seed=seed, paper=paper, system=system), theme, pdf=False, tabletop=False
        )
        serve(paths or [], options, terminal, port, open_browser)


@app.command()
def play(
    path: Annotated[
        Path | None,
        typer.Argument(
            metavar="PATH", show_default=False, help="A region's folder. By default, as for build."
        ),
    ] = None,
    port: Port = 8001,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the game in a browser.")] = False,
    seed: Seed = None,
    paper: PaperOption = None,
    system: SystemOption = None,
    theme: ThemeOption = None,
) -> None:
    """Play the days on a screen, and keep the campaign up to date."""
    with reporting(progress=False) as terminal:
        from travelkit.playing.command import play
        from travelkit.reading.reader import Overrides

        play(path, Overrides(seed=seed, paper=paper, system=system), theme, terminal, port, open_browser)


@app.command()
def schema(
    folder: Annotated[
        Path | None,
        typer.Argument(
            exists=True,
            file_okay=False,
            metavar="[DIR]",
            help="A region's folder, to write travelkit.schema.json in. Without it, the schema is printed.",
        ),
    ] = None,
) -> None:
    """Write the JSON Schema of a region file, for editors."""
    with reporting() as terminal:
        from travelkit.building.starter import SCHEMA_FILE, schema_text

        if folder is None:
            print(schema_text(), end="")
        else:
            (folder / SCHEMA_FILE).write_bytes(schema_text().encode())
            terminal.say(f"Wrote {folder / SCHEMA_FILE}.")


@app.command()
def words(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="A region's folder.")] = Path(),
) -> None:
    """Write words.ftl, in which to change any sentence or add a language."""
    with reporting() as terminal:
        from travelkit.building.starter import write_own_words

        terminal.say(f"Wrote {write_own_words(folder)}. Edit it, and build again.")


@app.command()
def setup() -> None:
    """Fetch the library that PDFs need, if this computer lacks it."""
    with reporting() as terminal:
        from travelkit.building.setup import set_up

        set_up(terminal)


def main() -> None:
    # A build makes many small objects and few cycles; the default has Python search for them far too often.
    gc.set_threshold(100_000, 20, 20)
    app(prog_name="travelkit")
