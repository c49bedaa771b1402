"""A GM who plays by the words of a printed card and of the guide alone. Nothing here asks the engine."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import NamedTuple

BRACKETS = ["Horizon", "Distant", "Closing", "Within range"]
HORIZON, DISTANT, CLOSING, IN_RANGE, NEVER = range(5)
AT = "(Horizon|Distant|Closing)"
DC = r"DC (-?\d+)"
BOX, ANSWER, LABEL_END = "☐", "¶", "|"
STANCES = {"come closer": "approach", "stay where they are": "halt", "stop": "halt", "move away": "disengage"}
STANCE = f"({'|'.join(STANCES)})"
# The other modes' words, in those of travel on foot.
SAME_AS = {
    "ship": "party",
    "on shift": "by day",
    "off shift": "by night",
    "off-shift": "night",
    "hove to": "in camp",
    "at rest": "in camp",
}
# Every sentence that the reader knows. A reworded message needs a change only here.
SAYS = {
    "starts in range": "It starts within range, and nobody is surprised",
    "both surprised": "both are surprised",
    "surprised": "party is surprised within range",
    "both see": f"Both sides see each other at {AT}",
    "party sees": f"party sees them at {AT}",
    "seen already": "They have already seen the party",
    "they see": f"They see the party at {AT}",
    "they see later": f"do not see the party until {AT}",
    "they never see": "the party, and are surprised within range",
    "keep coming": "They keep coming",
    "never notice": "They never notice the party",
    "unseen": "the party, and slip away unseen|They watch the party unseen|party never notices them",
    "in camp": r"If the party is in camp[^.]*\.",
    "unseen by": f"has not seen them by {AT}",
    "slip away": "slip away unseen",
    "watch": f"watch (?:the party )?unseen from (?:{AT}|there)",
    "unnoticed": "never notices them|neither side notices the other",
    "first box": r"Start at box (\d+)",
    "rolls to see": f"The Lookout rolls {DC} to see them at {AT}",
    "rolls again": rf"After a failure, the Lookout rolls {DC} at ([^.]+)\.",
    "draw off": f"If they are still unseen at {AT}, they move away, and the players roll as for a chase",
    "rolls to read": f"The Lookout rolls {DC} for each line that has two versions",
    "second try": f"A second try is {DC}",
    "stance": rf"(?:They|Once they see the party, they) {STANCE}\.",
    "stance from": rf"At {AT} they {STANCE}\.",
    "wrong": "^ For you alone: that last quotation is wrong",
    "truth": "^ For you alone: that last quotation is wrong. "
    "The Lookout should have seen: (.*?)(?: Then read on: )?$",
    "clears": "The mistake clears: $",
    "may clear": "If the mistake clears: $",
    "if mistaken": "If the Lookout mistakes (who they are|what they want), read instead: $",
    "if fails": "If the Lookout fails, read instead: $",
    "mistakes": "The Lookout mistakes (who they are|what they want)",
    "clears at Closing": "and the mistake clears at Closing",
    "Distant first": "Read the Distant line first|Roll for the Distant line first if it is unread",
    "Distant again": "or try again if it was failed",
    "answer": r"(Flee|Chase): (.+)\.",
    "Flee: all": "(?:everyone|the party) gets away",
    "Flee: none": "(?:everyone|the party) is caught",
    "Flee: scatter": "everyone gets away if the party splits up, and is caught if it does not",
    "Flee: only": "only (.+) gets? away, by leaving the rest",
    "Flee: but": "(.+) (?:is|are) caught. If the rest wait, all are",
    "Chase: all": "(?:everyone|the party) catches them",
    "Chase: none": "they get away",
    "Chase: scatter": "everyone catches them, but only if the party splits up",
    "Chase: only": "only (.+) catch(?:es)? them, by leaving the rest",
    "Chase: but": "the party catches them only by leaving (.+) behind",
    "Flee cue": "Flee|Running",
    "Chase cue": "Chase|Running",
    "box: all": r"All keep up\.|The party keeps up\.",
    "box: none": r"All lag\.|The party lags\.",
    "box: only": r"Only (.+) keeps up\.",
    "box: but": r"(.+) lags?\.",
    "enough": r" Enough keep up\.",
    "roll": rf"(?:([^.:]+): )?(?:To roll it instead:|Roll) [^.]*?(?:{DC}|d20([+−]\d+)? at or under \w+)\.",
    "edge": rf"(?:([^.:]+): )?Sight ends at {AT}\.",
    "in terrain": "In (.+)",
}
# The guide's rules, which `_Playing` follows.
GUIDE = {
    "start": "Start where the party first sees them, and read out each quotation there",
    "weather": "Use the opening that names today’s weather, or else the one for “any”",
    "closer": "If one side comes closer and the other does not move away, go on one distance",
    "part": "If neither comes closer, the encounter ends",
    "answer": "the other moves away, the line says how the flight or the chase ends",
    "roll instead": "To roll it instead,",
    "roll": "make the card’s roll. Whoever passes gains one distance, and whoever fails loses one",
    "boxes": "tick the card’s next box. Whoever keeps up gains one distance, and whoever lags loses one",
    "everyone": "Together, it gains only if everyone does",
    "half": "Together, it gains only if at least half do",
}


def says(sentence, words):
    return re.search(SAYS[sentence], words)


@dataclass
class Played:
    end: str  # within_range, gone, standoff, or unnoticed if neither side ever knows
    party_aware: bool
    other_aware: bool | None  # None where an answer ends it out of sight, and nobody needs to know
    said: list = field(default_factory=list)  # (bracket, words) for each line read aloud before Within range
    truths: list = field(default_factory=list)  # the same, for what each mistaken line hides
    watched_from: int | None = None
    checks: int = field(default=0, compare=False)  # the number of the last box or roll


class Answer(NamedTuple):
    """A line's "Flee:" or "Chase:"."""

    result: str  # all, none, scatter, only or but
    names: list

    def succeeds(self, alone=None):
        """For the party together, or for one who leaves it."""
        if alone is None or self.result in ("all", "none"):
            return self.result == "all"
        return (alone in self.names) == (self.result == "only")


class _Quote(NamedTuple):
    before: str
    words: str
    after: str


class _Rows(HTMLParser):
    """The words of each row of a card, and what kind of row it is, which a GM sees from the layout."""

    def __init__(self, html):
        super().__init__()
        self.rows = []
        self.ends = []  # what each open element's end adds to the row
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        classes = (dict(attrs).get("class") or "").split()
        if tag in ("br", "img", "hr") or not (self.ends or ("card" in classes and not self.rows)):
            return
        if len(self.ends) == 1:
            self.rows.append([next(it for it in reversed(classes) if it != "aside"), ""])
        marks = {"box": (BOX, ""), "answer": (f" {ANSWER}", ""), "say": ("⟦", "⟧")}
        marks |= dict.fromkeys(("cue", "when"), ("", LABEL_END))
        start, end = next((marks[it] for it in classes if it in marks), ("", ""))
        self.ends.append(end)
        self.handle_data(start)

    def handle_endtag(self, tag):
        if self.ends and tag not in ("br", "img", "hr"):
            self.handle_data(self.ends[-1])
            self.ends.pop()

    def handle_data(self, data):
        if len(self.ends) >= 2:
            self.rows[-1][1] += data


def plain(words):
    for theirs, ours in SAME_AS.items():
        words = re.sub(rf"\b{theirs}\b", ours, words)
    return words


def _names(words):
    return re.split(r", | and | or ", words)


def _is_listed(name, words):
    return re.search(rf"(?:^|, | or ){re.escape(plain(name))}(?:, | or |$)", words, re.IGNORECASE)


def _bracket(sentence, words):
    found = says(sentence, words)
    return BRACKETS.index(found[1]) if found and found[1] else None


def _result(kind, words):
    """Which of an answer's or a box's sentences this is, and whom it names."""
    for result in ("all", "none", "scatter", "only", "but"):
        if f"{kind}: {result}" in SAYS and (found := re.fullmatch(SAYS[f"{kind}: {result}"], words)):
            return Answer(result, _names(found[1]) if found.groups() else [])
    raise AssertionError(f"the reader does not know {words!r}")


def for_today(labelled, weather, night):
    """The one entry, of (label, entry) pairs, whose label fits. "Any other" is tried last."""
    when = "night" if night else "day"
    named = []
    others = []
    for label, entry in labelled:
        for part in (label or "Any time").strip(": ").split(", or "):
            kinds, only = re.fullmatch("(.*?)(?: by (day|night))?", part).groups()
            if part.lower() in ("any time", f"any {when}") or (
                _is_listed(weather, kinds) and only in (None, when)
            ):
                named.append(entry)
            elif part.lower() in ("any other time", f"any other {when}"):
                others.append(entry)
    assert len(set(named or others)) == 1, (labelled, weather, night)
    return (named or others)[0]


class PrintedCard:
    """The first card in `html`."""

    def __init__(self, html):
        self.rows = [(kind, " ".join(words.split())) for kind, words in _Rows(html).rows]
        self.head = self.words("card-head")
        openings = [plain(words).rpartition(LABEL_END)[::2] for words in self._all("opening")]
        self.always = " ".join(words for label, words in openings if not label)
        self.openings = [each for each in openings if each[0]] or [("", "")]
        self.lines = {}
        self.answers = {}  # by the bracket, and "Flee" or "Chase"
        for row in self._all("line"):
            cue, _, words = row.partition(LABEL_END)
            words, *answers = words.split(ANSWER)
            parts = re.split("⟦“|”⟧", words)
            at = BRACKETS.index(cue)
            self.lines[at] = [_Quote(*parts[n - 1 : n + 2]) for n in range(1, len(parts), 2)]
            self.lines[at] = self.lines[at] or [_Quote(words, "", "")]
            for answer in (says("answer", plain(it)) for it in answers):
                assert answer, row
                self.answers[at, answer[1]] = _result(*answer.groups())
        running = [plain(words) for words in self._all("running") + self._all("to-roll")]
        self.running_cue = self.to_roll = ""
        if running:
            self.running_cue, _, running[0] = running[0].partition(LABEL_END)
            self.to_roll = running.pop()
        boxes = (words.rpartition(LABEL_END)[::2] for words in running)
        self.boxes = [(label, tuple(map(str.strip, words.split(BOX)[1:]))) for label, words in boxes]

    def _all(self, kind):
        return [words for each, words in self.rows if each == kind]

    def words(self, kind):
        return " ".join(self._all(kind))

    def play(self, today, in_camp, stance, alone=None, players=None, by_answers=False):
        """`today` is the names of the terrain and the weather, and whether it is night.

        `stance` is one to hold, or a function of the move's number and the bracket. `alone` names a member
        who goes on alone. `players` makes the rolls that a card leaves to them: see `Players` in cards.py.
        A card's answers are used only `by_answers`, and otherwise the players roll against its target.
        """
        return _Playing(self, today, in_camp, alone, players, by_answers).play(stance)


class _Playing:
    def __init__(self, card, today, in_camp, alone, players, by_answers):
        self.card = card
        self.terrain, *self.today = today
        self.alone = alone
        self.players = players
        self.by_answers = by_answers
        words = f"{for_today(card.openings, *self.today)} {card.always}"
        camp = says("in camp", words)
        self.camp = camp[0] if camp and in_camp else ""
        self.opening = words.replace(camp[0], "") if camp else words
        first_box = says("first box", self.opening)
        self.played = Played("", False, False, checks=int(first_box[1]) - 1 if first_box else 0)
        self.unread = True  # the Distant line
        self.failed = False  # the roll for it

    def play(self, stance):
        if self.camp and not says("unseen by", self.camp):
            return self.unseen(self.camp)
        if says("unseen", self.opening):
            return self.unseen(self.opening)
        if says("starts in range", self.opening):
            return Played("within_range", True, True)
        at, self.rolls, self.sure_at, self.they_see = self.sightings()
        if at == IN_RANGE:
            return Played("within_range", False, self.they_see < NEVER)
        return self.move_from(at, stance if callable(stance) else lambda move, bracket: stance)

    def move_from(self, at, choose):
        unseen_by = _bracket("unseen by", self.camp)
        played = self.played
        closest = at
        self.reach(at)
        move = 0
        while at < IN_RANGE:
            if not played.party_aware and closest == unseen_by:
                return self.unseen(self.camp, closest)
            ours = choose(move, at) if played.party_aware else "approach"
            move += played.party_aware
            stances = {ours, self.their_stance(closest)}
            if "approach" not in stances:
                played.end = "gone" if "disengage" in stances else "standoff"
                return played
            if stances != {"approach", "disengage"}:
                at += 1
            elif self.by_answers:
                return self.answer(at, ours)
            else:
                at += 1 if self.gains(ours) == (ours == "approach") else -1
                if at < self.edge():
                    unnoticed = not played.party_aware and says("never notice", self.opening)
                    played.end = "unnoticed" if unnoticed else "gone"
                    return played
            if closest < at < IN_RANGE:
                closest = at
                self.reach(at)
        played.end = "within_range"
        return played

    def unseen(self, words, here=None):
        if says("watch", words):
            at = _bracket("watch", words)
            return Played("standoff", False, True, watched_from=here if at is None else at)
        assert says("slip away", words) or says("unnoticed", words)
        return Played("gone" if says("slip away", words) else "unnoticed", False, True)

    def sightings(self):
        """Where it starts, the Lookout's target at each bracket, and where each side sees the other."""
        words = self.opening
        both = _bracket("both see", words)
        sure_at = _bracket("party sees", words) if both is None else both
        if sure_at is None:
            assert says("surprised", words) or says("both surprised", words)
            sure_at = IN_RANGE
        rolls = {}
        if first := says("rolls to see", words):
            rolls[BRACKETS.index(first[2])] = int(first[1])
        if again := says("rolls again", words):
            rolls |= {BRACKETS.index(name): int(again[1]) for name in _names(again[2])}
        start = min(at for at in (*rolls, sure_at, _bracket("draw off", words)) if at is not None)
        told = (both, _bracket("they see", words), _bracket("they see later", words))
        they_see = next((at for at in told if at is not None), None)
        if says("both surprised", words) or says("they never see", words):
            they_see = NEVER
        elif they_see is None:
            assert says("seen already", words) or says("never notice", words) or start == IN_RANGE
            they_see = HORIZON
        assert not says("they see later", words) or they_see > min([*rolls, sure_at])
        return start, rolls, sure_at, they_see

    def their_stance(self, closest):
        """None on a card that gives them no stance, where the gap simply closes."""
        first = says("stance", self.card.always)
        if not self.played.other_aware:
            assert bool(says("keep coming", self.opening)) or not first
            return "approach" if says("keep coming", self.opening) else None
        stance = first[1] if first else None
        for bracket, later in re.findall(SAYS["stance from"], self.card.always):
            stance = later if closest >= BRACKETS.index(bracket) else stance
        return STANCES.get(stance)

    def reach(self, at):
        played = self.played
        played.other_aware |= at >= self.they_see
        if not played.party_aware:
            played.party_aware = at >= self.sure_at or (
                at in self.rolls and self.players.spots(at, self.rolls[at])
            )
        if played.party_aware:
            self.read_aloud(at)

    def answer(self, at, ours):
        kind = "Chase" if ours == "approach" else "Flee"
        assert (at, kind) in self.card.answers
        meet = self.card.answers[at, kind].succeeds(self.alone) == (kind == "Chase")
        self.played.end = "within_range" if meet else "gone"
        self.played.other_aware = self.they_see < NEVER if meet else None
        return self.played

    def gains(self, ours):
        self.played.checks += 1
        if not self.played.party_aware:
            assert says("draw off", self.opening)
        elif not self.card.answers:
            assert says("Chase cue" if ours == "approach" else "Flee cue", self.card.running_cue)
        return self.tick() if self.card.boxes else self.roll()

    def here(self, labelled):
        """An almanac's card varies by the weather and the time, and a known day's by the terrain."""
        named = [(says("in terrain", label), entry) for label, entry in labelled]
        if not any(terrains for terrains, _ in named):
            return for_today(labelled, *self.today)
        exceptions = (entry for terrains, entry in named[1:] if _is_listed(self.terrain, terrains[1]))
        return next(exceptions, labelled[0][1])

    def edge(self):
        return BRACKETS.index(self.here(re.findall(SAYS["edge"], self.card.to_roll)))

    def roll(self):
        rolls = re.findall(SAYS["roll"], self.card.to_roll)
        target = self.here([(label, dc or more or "0") for label, dc, more in rolls])
        alone = self.alone if self.played.party_aware else None
        return self.players.runners(self.played.checks, int(target.replace("−", "-")), alone)

    def tick(self):
        boxes = dict(box.split(" ", 1) for box in for_today(self.card.boxes, *self.today))
        assert str(self.played.checks) in boxes
        who, enough = re.subn(SAYS["enough"], "", boxes[str(self.played.checks)])
        return _result("box", who).succeeds(self.alone) or bool(enough and self.alone is None)

    def read_aloud(self, at):
        line = self.card.lines.get(at, [])
        distant = self.card.lines.get(DISTANT, [])
        if at == CLOSING and self.unread and any(it.words for it in distant):
            assert line
            assert says("Distant first", line[0].before)
            self.read(at, distant)
        elif at == CLOSING and self.failed and line and says("Distant again", line[0].before):
            target = int(says("second try", self.opening)[1])
            if self.players.reads(distant[-1].words, at, target):
                self.played.said += [(at, it.words) for it in distant[:-1]]
        self.read(at, line)
        self.unread &= at == HORIZON

    def read(self, at, quotes):
        said, truths = self.played.said, self.played.truths
        replaceable = False
        for quote in (it for it in quotes if it.words):
            about = says("if mistaken", quote.before)
            if about or says("if fails", quote.before):
                if about[1] in re.findall(SAYS["mistakes"], self.opening) if about else self.fails(at, quote):
                    truths.append((at, bare(said.pop()[1]) if replaceable else ""))
                    said.append((at, quote.words))
                replaceable = False
            elif not says("may clear", quote.before) or says("clears at Closing", self.opening):
                said.append((at, quote.words))
                replaceable = not says("clears", quote.before) and not says("may clear", quote.before)
                if says("wrong", quote.after):
                    truth = says("truth", quote.after)
                    truths.append((at, self.truth_in(truth[1]) if truth else ""))

    def truth_in(self, words):
        """Less whatever leads in to the next thing to read aloud."""
        for sentence in ("clears", "may clear", "if mistaken", "if fails"):
            words = re.sub(SAYS[sentence], "", words)
        return bare(words)

    def fails(self, at, quote):
        self.failed = not self.players.reads(quote.words, at, int(says("rolls to read", self.opening)[1]))
        return self.failed


def bare(words):
    """A card adds a full stop to a truth that has none."""
    return " ".join(str(words).split()).rstrip(".")
