"""Measures every speed and memory target in one run, and exits 1 if any is missed."""

import argparse
import os
import platform
import shutil
import statistics
import sys
import tempfile
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path

from pypdf import PdfReader

from benchmark.imports import IMPORTS, whole_hexcrawl, write_files
from benchmark.play import slowest_clicks
from benchmark.regions import play_a_game, write_region
from benchmark.serve import seconds_to_reload
from benchmark.timing import Cost, measure, typical
from travelkit.publishing.manifest import STATE, digest
from travelkit.rendering.documents import ASSETS, KIT_PDF
from travelkit.rendering.pdf.parts import for_paper
from travelkit.rendering.theme import Theme
from travelkit.resources import CONTENT

WEASYPRINT = "WeasyPrint's own command"
MOST_MEGABYTES = 500
LONG_KIT_PAGES = 400
# What is scaled, the setting that scales it, and its two values.
SCALES = (
    ("almanac days, 100 to 1,000", "days", 100, 1000),
    ("logged days, 20 to 200 runs", "runs", 20, 200),
    ("cards, 30 to 300 a terrain", "cards", 30, 300),
    ("hexes, 32 x 32 to 100 x 100", "side", 32, 100),
)


class Report:
    def __init__(self) -> None:
        self.missed = False

    def cost(self, name: str, cost: Cost) -> None:
        print(
            f"{name:<58}{cost.seconds:7.2f} s {cost.cpu_seconds:7.2f} s CPU {cost.megabytes:5.0f} MB",
            flush=True,
        )

    def target(self, name: str, value: float, most: float, digits: int = 2) -> None:
        self.missed |= value > most
        verdict = "MISSED" if value > most else "met"
        print(f"  {name:<56}{value:7.{digits}f}   at most {most:g}: {verdict}", flush=True)


def build(regions: Path, output: Path, *options: str) -> Cost:
    return measure([sys.executable, "-m", "travelkit", "build", "-q", regions, "-o", output, *options])


def check(region: Path) -> Cost:
    return measure([sys.executable, "-m", "travelkit", "check", region])


def weasyprint(pages: list[Path], scratch: Path) -> Cost:
    return measure(*([sys.executable, "-m", "weasyprint", page, scratch / "page.pdf"] for page in pages))


def chromium(program: str, pages: list[Path], scratch: Path) -> Cost:
    command = [
        program, "--headless", "--disable-gpu", "--no-first-run", "--no-pdf-header-footer", "--disable-quic",
        "--disable-background-networking", "--disable-component-update", "--disable-sync",
        f"--user-data-dir={scratch / 'profile'}", f"--print-to-pdf={scratch / 'page.pdf'}",
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
    ]  # fmt: skip
    return measure(*([*command, page.as_uri()] for page in pages))


def pages_as_printed(output: Path, copy: Path) -> list[Path]:
    """Copies the pieces without what is there for screens, which would slow the baselines unfairly."""
    shutil.copytree(output, copy)
    for folder in copy.glob(f"*/{ASSETS}"):
        for name, data in Theme().assets.items():
            (folder / name).write_bytes(data)
    pages = sorted(pdf.with_suffix(".html") for pdf in copy.rglob("*.pdf") if pdf.name != KIT_PDF)
    for page in pages:
        page.write_text(for_paper(page.read_text(encoding="utf-8")), encoding="utf-8")
    return pages


def pages_in(output: Path) -> int:
    return sum(len(PdfReader(kit).pages) for kit in output.glob(f"gm/*/{KIT_PDF}"))


def digests(output: Path) -> set[tuple[Path, str]]:
    files = (file for file in output.rglob("*") if file.is_file() and STATE not in file.parts)
    return {(file.relative_to(output), digest(file.read_bytes())) for file in files}


def bundled(report: Report, scratch: Path, rounds: int) -> None:
    first = scratch / "first"
    build(CONTENT, first)  # also warms the disk and font caches
    pages = pages_as_printed(first, scratch / "paper")
    print(f"\nThe bundled regions: {len(pages)} documents, {pages_in(first)} pages bound; median of {rounds}")
    costs: dict[str, list[Cost]] = defaultdict(list)
    browser = shutil.which("chromium") or shutil.which("google-chrome")
    # In turn, so that a busy moment falls on all alike.
    for number in range(rounds):
        costs[WEASYPRINT].append(weasyprint(pages, scratch))
        if browser:
            costs["Headless Chromium"].append(chromium(browser, pages, scratch))
        costs["Full build"].append(build(CONTENT, scratch / f"full-{number}"))
        costs["Rebuild"].append(build(CONTENT, scratch / f"full-{number}"))
        costs["--no-pdf"].append(build(CONTENT, scratch / f"web-{number}", "--no-pdf"))
    seconds = {name: typical(each).seconds for name, each in costs.items()}
    for name, each in costs.items():
        report.cost(name, typical(each))
    full = seconds["Full build"]
    report.target("full build / WeasyPrint", full / seconds[WEASYPRINT], 0.27)
    if browser:
        report.target("full build / Chromium", full / seconds["Headless Chromium"], 0.6)
    else:
        print("  Chromium is not installed.")
    cpu_seconds = {name: typical(each).cpu_seconds for name, each in costs.items()}
    ratio = f"{cpu_seconds['Full build'] / cpu_seconds[WEASYPRINT]:7.2f}"
    print(f"  {'full build / WeasyPrint, in CPU time':<56}{ratio}")
    report.target("rebuild / full build", seconds["Rebuild"] / full, 0.25)
    report.target("--no-pdf / full build", seconds["--no-pdf"] / full, 0.25)
    report.target(
        "files that differ between two builds", len(digests(first) ^ digests(scratch / "full-0")), 0
    )


def campaigns(report: Report, scratch: Path, rounds: int) -> None:
    """What a GM does with one region from week to week, each against that region's full build."""
    large = write_region(scratch / "100-by-100", side=100, places=200)
    imported = write_files(scratch / "imported-50-by-50", whole_hexcrawl(50, 300))
    for region in (*sorted(CONTENT.glob("*/")), large, imported):
        print(f"\n{region.name}; median of {rounds}")
        costs: dict[str, list[Cost]] = defaultdict(list)
        saves = []
        games = []
        for number in range(rounds):
            copy = shutil.copytree(region, scratch / f"round-{number}" / region.name)
            output = copy.with_name(f"{region.name}-output")
            costs["Full build"].append(build(copy, output))
            costs["check"].append(check(copy))
            play_a_game(copy)
            costs["Build after a game"].append(build(copy, output))
            saves += seconds_to_reload(copy, 3)
            if region is not imported:  # its party has nowhere safe to rest
                games.append(
                    slowest_clicks(shutil.copytree(region, scratch / f"play-{number}" / region.name))
                )
        for name, each in costs.items():
            report.cost(name, typical(each))
        seconds = {
            kind: statistics.median(game[kind] for game in games) for game in games[:1] for kind in game
        }
        for kind, each_time in {"A save under serve": statistics.median(saves), **seconds}.items():
            print(f"{kind:<58}{each_time:7.3f} s")
        full = typical(costs["Full build"]).seconds
        report.target("after a game / full build", typical(costs["Build after a game"]).seconds / full, 0.3)
        report.target("a save under serve / full build", statistics.median(saves) / full, 0.15)
        if seconds:
            report.target("slowest click in play / full build", max(seconds.values()) / full, 0.03, 3)


def imports(report: Report, scratch: Path) -> None:
    print("\n`check` on a region that imports 100 entries, and one that imports 1,000")
    for number, (name, files) in enumerate(IMPORTS.items()):
        costs = [check(write_files(scratch / f"import-{number}-{size}", files(size))) for size in (100, 1000)]
        for size, cost in zip((100, 1000), costs, strict=True):
            report.cost(f"{name}: {size:,}", cost)
        report.target("times as long", costs[1].seconds / costs[0].seconds, 11)


def scaling(report: Report, scratch: Path) -> None:
    longest = 0
    for name, setting, *sizes in SCALES:
        print(f"\nTen times the {name}")
        costs = []
        for size in sizes:
            folder = scratch / f"{setting}-{size}"
            costs.append(build(write_region(folder / "region", **{setting: size}), folder / "output"))
            pages = pages_in(folder / "output")
            longest = max(longest, pages)
            report.cost(f"{size:,}: {pages} pages", costs[-1])
        report.target("times as long", costs[1].seconds / costs[0].seconds, 11)
        report.target("MB in the largest process", costs[1].megabytes, MOST_MEGABYTES)
    report.target(
        f"pages by which the longest kit fell short of {LONG_KIT_PAGES}", max(0, LONG_KIT_PAGES - longest), 0
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmark", description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="how often to time the bundled regions")
    parser.add_argument("--only", choices=["bundled", "campaign", "imports", "scaling"])
    arguments = parser.parse_args()
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores,", end=" ")
    print(f"Python {platform.python_version()}, WeasyPrint {version('weasyprint')}")
    report = Report()
    with tempfile.TemporaryDirectory() as scratch:
        rounds = max(1, arguments.rounds)
        if arguments.only in (None, "bundled"):
            bundled(report, Path(scratch), rounds)
        if arguments.only in (None, "campaign"):
            campaigns(report, Path(scratch), rounds)
        if arguments.only in (None, "imports"):
            imports(report, Path(scratch))
        if arguments.only in (None, "scaling"):
            scaling(report, Path(scratch))
    return int(report.missed)


if __name__ == "__main__":
    sys.exit(main())
