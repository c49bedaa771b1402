"""Dice that stay put: every roll is a hash of the seed and the roll's purpose."""

from hashlib import blake2b
from struct import Struct

# One uniform number below 2**32, to be read on whichever die is asked for.
Roll = int
ROLL_BITS = 32
_SIXTEEN_ROLLS = Struct(">16I").unpack


def face(roll: Roll, sides: int) -> int:
    """What a die with this many sides shows for the roll."""
    return (roll * sides >> ROLL_BITS) + 1


class DiceKey:
    """The purpose of a roll, as a path from the seed: `DiceKey("1887").at("almanac", "autumn", 12)`."""

    __slots__ = ("_path",)

    def __init__(self, seed: str) -> None:
        self._path = seed

    def at(self, *purpose: str | int) -> "DiceKey":
        path = self._path
        for each in purpose:
            path = f"{path}\0{each!s}"
        return DiceKey(path)

    def rolls(self) -> tuple[Roll, ...]:
        """Sixteen independent rolls for the price of one hash."""
        return _SIXTEEN_ROLLS(blake2b(self._path.encode()).digest())

    def roll(self) -> Roll:
        return self.rolls()[0]

    def die(self, sides: int) -> int:
        return face(self.roll(), sides)
