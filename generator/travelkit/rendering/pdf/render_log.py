"""WeasyPrint only logs what it cannot draw, and carries on. This gathers what it logs."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

# Advice on optional libraries: it is about the computer, and the page is still right.
_ADVICE = "Using fontTools instead of HarfBuzz-Subset"


class PrintFailure(Exception):
    """WeasyPrint gave up on a document. The message says where, for a bug report."""


@dataclass
class RenderLog:
    errors: set[str] = field(default_factory=set)  # a picture or drawing is missing from the page
    warnings: set[str] = field(default_factory=set)
    characters: set[str] = field(default_factory=set)  # that no font has

    def __bool__(self) -> bool:
        return bool(self.errors or self.warnings or self.characters)


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.log = RenderLog()

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if message.startswith(".notdef") and isinstance(record.args, tuple):
            self.log.characters.add(str(record.args[0]))
        elif record.levelno >= logging.ERROR:
            self.log.errors.add(message)
        elif not message.startswith(_ADVICE):
            self.log.warnings.add(message)


@contextmanager
def listening() -> Iterator[RenderLog]:
    """Gathers all that WeasyPrint logs within the block."""
    logger = logging.getLogger("weasyprint")
    listener = _Listener()
    logger.addHandler(listener)
    try:
        yield listener.log
    finally:
        logger.removeHandler(listener)
