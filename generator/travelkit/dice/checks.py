"""Things that happen or not on one roll, and know their own odds and label."""

from dataclasses import dataclass
from fractions import Fraction

from travelkit.dice.keyed import Roll, face


@dataclass(frozen=True)
class Chance:
    """Happens on `hits` or less: 2-in-6, or 25% on a d100."""

    hits: int
    sides: int = 6

    def happens(self, roll: Roll) -> bool:
        return face(roll, self.sides) <= self.hits

    @property
    def odds(self) -> Fraction:
        return Fraction(self.hits, self.sides)

    def __str__(self) -> str:
        if self.hits in (0, self.sides):
            return "always" if self.hits else "never"
        return f"{self.hits}%" if self.sides == 100 else f"{self.hits}-in-{self.sides}"


NEVER = Chance(0)
ALWAYS = Chance(6)


@dataclass(frozen=True)
class Check:
    """Passes when die + bonus reaches the target, or with `roll_under`, does not exceed it."""

    label: str
    sides: int
    target: int
    bonus: int = 0
    roll_under: bool = False

    @classmethod
    def against_dc(cls, dc: int, bonus: int) -> "Check":
        return cls(f"DC {dc}", 20, dc, bonus)

    @classmethod
    def at_most(cls, score: int, added: int) -> "Check":
        return cls(f"d20 ≤ {score}", 20, score, added, roll_under=True)

    @classmethod
    def failing_on(cls, chance: Chance) -> "Check":
        return cls(str(chance), chance.sides, chance.hits + 1)

    def total(self, roll: Roll) -> int:
        return face(roll, self.sides) + self.bonus

    def passes(self, roll: Roll) -> bool:
        total = self.total(roll)
        return total <= self.target if self.roll_under else total >= self.target

    @property
    def odds(self) -> Fraction:
        needed = self.target - self.bonus
        faces = needed if self.roll_under else self.sides - needed + 1
        return Fraction(max(0, min(self.sides, faces)), self.sides)


@dataclass(frozen=True)
class GroupCheck:
    """A check for each named roller, of which `needed` must pass."""

    checks: tuple[tuple[str, Check], ...]
    needed: int

    @property
    def odds(self) -> Fraction:
        passing = [Fraction(1)]
        for _, check in self.checks:
            pairs = zip([*passing, Fraction(0)], [Fraction(0), *passing], strict=True)
            passing = [same * (1 - check.odds) + one_fewer * check.odds for same, one_fewer in pairs]
        return sum(passing[self.needed :], Fraction(0))
