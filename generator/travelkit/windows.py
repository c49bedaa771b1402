"""What Windows does differently with files. A kit made on any system may be opened there."""

import os
import re
from pathlib import Path

_DEVICE = re.compile(r"(?i)(?:con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[0-9¹²³]) *(?:\..*)?")


def is_device(name: str) -> bool:
    """Whether Windows keeps this name for a device, as it does `aux` and `aux.txt`."""
    return bool(_DEVICE.fullmatch(name))


def is_allowed_name(name: str) -> bool:
    return not is_device(name) and not re.search(r'[<>:"|?*]|[. ]$', name)


def is_same_file(one: Path, other: Path) -> bool:
    """A link counts as a file in its own right.

    Some network and cloud drives give every file the inode 0. There only the paths can tell, and letter case
    makes no difference to them.
    """
    stats = one.lstat(), other.lstat()
    if all(stat.st_ino for stat in stats):
        return os.path.samestat(*stats)
    return str(one).casefold() == str(other).casefold()
