"""Spares the tests work that they would only repeat."""

import gc
import tempfile

import pytest

from travelkit.kit import journeys

LONGEST = ("test_paper", "test_tutorial", "test_awkward_regions", "test_random_regions", "test_secrets")

# As the command sets it.
gc.set_threshold(100_000, 20, 20)


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no worker is left with one when the others have finished."""
    places = {name: place for place, name in enumerate(LONGEST)}
    items.sort(key=lambda item: places.get(item.path.stem, len(places)))


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def _scratch(tmp_path_factory):
    """A renderer that is never collected never deletes its copies of the fonts, so pytest must."""
    tempfile.tempdir = str(tmp_path_factory.mktemp("scratch"))


@pytest.fixture(autouse=True)
def _survivors_are_not_searched_again():
    """Printing collects garbage after each document, and would search every region that is cached."""
    yield
    gc.collect()
    gc.freeze()


@pytest.fixture
def short_forecasts(monkeypatch):
    """For tests that roll many kits, and are not about the odds of a journey."""
    monkeypatch.setattr(journeys, "RUNS", 2)
    monkeypatch.setattr(journeys, "FEWEST_RUNS", 2)
