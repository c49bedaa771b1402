"""Times whole commands, as a user would wait for them."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass

_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024
# Containers often set this, and Python would then compile travelkit afresh for every command.
AS_A_USER = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak of its largest process


def measure(*commands: Sequence[object]) -> Cost:
    """One after another."""
    started = time.perf_counter()
    cpu_seconds = 0.0
    peak = 0
    for command in commands:
        with tempfile.TemporaryFile("w+") as log:
            process = subprocess.Popen([str(word) for word in command], stdout=log, stderr=log, env=AS_A_USER)
            # This takes in the workers that the command itself waited for.
            _, process.returncode, usage = os.wait4(process.pid, 0)
            if process.returncode:
                log.seek(0)
                sys.exit(f"{command} failed:\n{log.read()}")
        cpu_seconds += usage.ru_utime + usage.ru_stime
        peak = max(peak, usage.ru_maxrss)
    return Cost(time.perf_counter() - started, cpu_seconds, peak * _BYTES_PER_RSS_UNIT / 1e6)


def typical(costs: Sequence[Cost]) -> Cost:
    """The median times, and the worst memory."""
    return Cost(
        statistics.median(cost.seconds for cost in costs),
        statistics.median(cost.cpu_seconds for cost in costs),
        max(cost.megabytes for cost in costs),
    )
