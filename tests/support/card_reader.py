"""A GM who has only a printed card, and plays it by its words. Nothing here asks the engine."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

BRACKETS = ["Horizon", "Distant", "Closing", "Within range"]
HORIZON, DISTANT, CLOSING, IN_RANGE, NEVER = range(5)
AT = "(Horizon|Distant|Closing)"
DC = r"DC (-?\d+)"
BOX = "☐"
# The other modes' words, in those of travel on foot.
SAME_AS = {
    "ship": "party",
    "on shift": "by day",
    "off shift": "by night",
    "off-shift": "night",
    "hove to": "in camp",
    "at rest": "in camp",
}


@dataclass
class Played:
    end: str  # within_range, gone or standoff
    party_aware: bool
    other_aware: bool
    said: list = field(default_factory=list)  # (bracket, words) for each line read aloud before Within range
    first_mistake: int | None = None  # the bracket at which the Lookout is first mistaken


class _Rows(HTMLParser):
    """The words of each row of a card, and what kind of row it is, which a GM sees from the layout."""

    def __init__(self, html):
        super().__init__()
        self.rows = []
        self.depth = 0
        self.in_label = False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        classes = (dict(attrs).get("class") or "").split()
        self.depth += tag == "div"
        if tag == "div" and self.depth == 2:
            self.rows.append([classes[0], ""])
        elif "box" in classes:
            self.handle_data(BOX)
        elif tag == "br":
            self.handle_data("¶")
        elif "when" in classes:
            self.in_label = True

    def handle_endtag(self, tag):
        self.depth -= tag == "div"
        if self.in_label:
            self.in_label = False
            self.handle_data("|")

    def handle_data(self, data):
        if self.depth >= 2:
            self.rows[-1][1] += data


def _plain(words):
    words = " ".join(re.sub("<[^>]+>", "", words).split())
    for theirs, ours in SAME_AS.items():
        words = re.sub(rf"\b{theirs}\b", ours, words)
    return words


def _names(words):
    return re.split(r", | and | or ", words)


def _bracket(pattern, words):
    found = re.search(pattern, words)
    return BRACKETS.index(found[1]) if found else None


def for_today(labelled, weather, night):
    """The one entry, of (label, entry) pairs, whose label fits. "Any other" is tried last."""
    when = "night" if night else "day"
    named = []
    others = []
    for label, entry in labelled:
        for part in (label or "Any time").rstrip(":").split(", or "):
            kinds, _, only = part.partition(" by ")
            if part.lower() in ("any time", f"any {when}") or (
                weather in _names(kinds) and only in ("", when)
            ):
                named.append(entry)
            elif part.lower() in ("any other time", f"any other {when}"):
                others.append(entry)
    [entry] = set(named or others)
    return entry


class PrintedCard:
    """`sight` is the sentence printed once for a queue, which a plain row in the almanac leaves out."""

    def __init__(self, html, sight=""):
        self.rows = [(kind, " ".join(words.split())) for kind, words in _Rows(html).rows]
        self.head = _plain(self.words("card-head"))
        self.openings = [_plain(words).rpartition("|")[::2] for kind, words in self.rows if kind == "opening"]
        self.sight = _plain(self.words("sight") or sight)
        self.running = _plain(self.words("running"))
        self.endings = _plain(self.words("endings"))
        self.lines = []
        bracket = None
        for words in (words for kind, words in self.rows if kind == "line"):
            bracket = next((n for n, name in enumerate(BRACKETS) if words.startswith(name)), bracket)
            cue, quote, said = words.removeprefix(BRACKETS[bracket]).partition("“")
            self.lines.append((bracket, cue, said[:-1] if quote else None))

    def words(self, kind):
        return " ".join(words for each, words in self.rows if each == kind)

    def play(self, weather, night, in_camp, stance, alone=None, players=None):
        """Plays it in the weather with this name.

        `stance` is one to hold, or a function of the move's number and the bracket. `alone` names a member
        who goes on alone. `players` makes the rolls that a card leaves to them: see `Players` in cards.py.
        """
        return _Playing(self, weather, night, in_camp, alone, players).play(stance)

    def their_stance(self, closest):
        stance = re.search(r"(?:[Tt]hey|party, and) (approach|halt|disengage)(?:\.| until)", self.head)[1]
        for bracket, later in re.findall(rf"until {AT}, then (\w+)", self.head):
            stance = later if closest >= BRACKETS.index(bracket) else stance
        return stance

    def ending(self, stance):
        """What a log's card says of a stance: the end, whether they are surprised, and who does better."""
        verb = {"approach": "approaches", "halt": "halts", "disengage": "disengages"}[stance]
        sentences = re.split(r"(?<=\.) (?=If )", self.endings)
        [sentence] = [each for each in sentences if verb in each or each.startswith("Whichever stance")]
        ends = {"out of sight": "gone", "standoff": "standoff", "within range": "within_range"}
        [end] = [end for words, end in ends.items() if words in sentence]
        aim = "get away" if stance == "disengage" else "catch them"
        alone = re.search(f"but (.+) could {aim} alone", sentence)
        return end, "they are surprised" in sentence, set(_names(alone[1])) if alone else set()


class _Playing:
    def __init__(self, card, weather, night, in_camp, alone, players):
        self.card = card
        self.today = (weather, night)
        self.alone = alone
        self.players = players
        self.opening, _, camp = for_today(card.openings, *self.today).partition("If it is in camp")
        self.camp = camp if in_camp else ""
        self.checks = int(re.search(r"Start at box (\d+)|$", self.opening)[1] or 1) - 1
        self.inert = "They never notice" in card.head or "never notices them" in self.opening
        self.played = Played("", False, False)
        self.unread = True  # the line that says what kind they are
        self.mistook = False

    def play(self, stance):
        choose = stance if callable(stance) else lambda move, bracket: stance
        if unseen := self.unseen():
            return Played(unseen, False, True)
        at, self.rolls, self.sure_at, self.they_see = self.sightings()
        if at == IN_RANGE:
            return Played("within_range", "nobody is surprised" in self.opening, self.they_see < NEVER)
        closest = at
        self.reach(at)
        move = 0
        while True:
            played = self.played
            if not played.party_aware and closest == _bracket(f"has not seen them by {AT}", self.camp):
                return Played("standoff" if self.watched() else "gone", False, True)
            ours = choose(move, at) if played.party_aware else "halt" if self.camp else "approach"
            move += played.party_aware
            step = self.step(ours, self.card.their_stance(closest) if played.other_aware else "approach")
            at += step
            if not step or at == IN_RANGE or at < self.edge():
                played.end = "standoff" if not step else "within_range" if step > 0 else "gone"
                return played
            if at > closest:
                closest = at
                self.reach(at)

    def watched(self):
        words = self.camp or self.opening
        return "watch it unseen" in words or ("never notices them" in words and self.stays())

    def stays(self):
        return "party, and disengage" not in self.card.head and "They never notice" in self.card.head

    def unseen(self):
        words = self.camp or self.opening
        if "has not seen them by" in words or not re.search(
            "away unseen|it unseen|never notices them", words
        ):
            return None
        return "standoff" if self.watched() else "gone"

    def sightings(self):
        """Where it starts, the Lookout's target at each bracket, and where each side sees the other."""
        words = self.opening
        if "nobody is surprised" in words:
            return IN_RANGE, {}, IN_RANGE, IN_RANGE
        sure_at = _bracket(f"party sees them at {AT}", words)
        if sure_at is None:
            assert re.search("party is surprised within range|both are surprised", words)
            sure_at = IN_RANGE
        if re.search("both are surprised|hey do not see it, and are surprised if", words):
            they_see = NEVER
        elif ", and they see it." in words:
            they_see = sure_at
        else:
            they_see = _bracket(f"(?:they saw it at|they do not see it until|They see it at) {AT}", words)
            assert self.inert == (they_see is None)
            assert "saw it" not in words or they_see < sure_at
            assert "see it until" not in words or they_see > sure_at
        rolls = {}
        for brackets, target in re.findall(rf"(?:see them|then) at ([\w ]+) \({DC}\)", words):
            rolls |= {BRACKETS.index(name): int(target) for name in _names(brackets)}
        start = min([*rolls, sure_at])
        if "as for a chase" in words:
            start = min(start, _bracket(f"(?:still unseen|But first,) at {AT}", words))
        return start, rolls, sure_at, they_see or 0

    def edge(self):
        edges = re.findall(rf"{AT}(?: \(([^)]+)\))?", self.card.sight.partition("out of sight beyond")[2])
        return BRACKETS.index(for_today([(label, name) for name, label in edges], *self.today))

    def reach(self, at):
        played = self.played
        played.other_aware |= at >= self.they_see
        if not played.party_aware:
            played.party_aware = at >= self.sure_at or (
                at in self.rolls and self.players.lookout("spot", at, self.rolls[at])
            )
        if played.party_aware:
            (self.read_aloud if self.card.lines else self.note_plain_mistake)(at)

    def step(self, ours, theirs):
        """By the grid that is printed once on a spread."""
        stances = {ours, theirs}
        if stances != {"approach", "disengage"}:
            return ("approach" in stances) - ("disengage" in stances)
        self.checks += 1
        if self.played.party_aware:
            assert re.match(
                "Run or chase|" + ("Chasing" if ours == "approach" else "Running"), self.card.running
            )
        else:
            assert "as for a chase" in self.opening
        gained = self.roll() if "lags on a failure" in self.card.running else self.tick()
        return 1 if gained == (ours == "approach") else -1

    def roll(self):
        targets = re.findall(rf"(?:{DC}|on d20([+−]\d+)?)(?: \(([^)]+)\))?", self.card.running)
        target = for_today([(label, dc or more or "0") for dc, more, label in targets], *self.today)
        alone = self.alone if self.played.party_aware else None
        return self.players.runners(self.checks, int(target.replace("−", "-")), alone)

    def tick(self):
        text = re.sub(r"^(Run or chase|Running|Chasing)|¶Those who keep up.*", "", self.card.running)
        rows = [row.strip().rpartition("|")[::2] for row in text.split("¶")]
        boxes = for_today(rows, *self.today).split(BOX)[1:]
        box = boxes[self.checks - 1].strip().removeprefix(f"{self.checks}. ")
        who, _, enough = box.partition(", but enough ")
        if who in ("the party keeps up", "all keep up"):
            return True
        if who in ("the party lags", "all lag"):
            return False
        if self.alone is None:
            return enough == "keep up"
        if only := re.fullmatch("only (.+) keeps up", who):
            return only[1] == self.alone
        return self.alone not in _names(re.fullmatch("(.+) lags?", who)[1])

    def note_plain_mistake(self, at):
        if self.played.first_mistake is not None or at == HORIZON:
            return
        words = self.opening
        if rolled := re.search(rf"A Lookout who fails {DC} to tell (.+) is mistaken", words):
            asked = [("kind", "what they are")] if self.unread else []
            asked += [("seeming", "what they want")] if at == CLOSING else []
            self.unread = False
            for question, about in asked:
                if about in rolled[2] and not self.players.lookout(question, at, int(rolled[1])):
                    self.played.first_mistake = at
        elif "The Lookout is mistaken" in words and at >= (_bracket(f"is mistaken at {AT}", words) or 0):
            self.played.first_mistake = at

    def read_aloud(self, at):
        lines = [(cue, said) for bracket, cue, said in self.card.lines if bracket == at]
        distant = [(cue, said) for bracket, cue, said in self.card.lines if bracket == DISTANT]
        if at == CLOSING and self.unread and distant:
            assert re.search("Read the Distant line if you have not|if it is unread", lines[0][0])
            self.say(at, distant, "kind")
        elif at == CLOSING and self.mistook and "try again if it was mistaken" in lines[0][0]:
            target = int(re.search(f"a second try {DC}", self.opening)[1])
            if self.players.lookout("kind", at, target):
                self.played.said.append((at, distant[0][1]))
        # A line, with any that may be read in its place.
        choices = []
        for cue, said in lines:
            if re.search(r"If mistaken(?! until)|If the Lookout fails", cue):
                choices[-1].append((cue, said))
            else:
                choices.append([(cue, said)])
        for choice in choices:
            if re.search("The mistake clears|If mistaken until Closing, add", choice[0][0]):
                if "The mistake clears" in choice[0][0] or re.search(
                    "is mistaken[^.]* until Closing", self.opening
                ):
                    self.played.said.append((at, choice[0][1]))
            else:
                self.say(at, choice, "kind" if self.unread and at != HORIZON else "seeming")

    def say(self, at, choice, question):
        cue, said = choice[-1]
        mistake = re.search(r"The Lookout is mistaken[^.]*|$", self.opening)[0]
        if "If the Lookout fails" in cue:
            target = int(re.search(f"Reading them is {DC}", self.opening)[1])
            mistaken = not self.players.lookout(question, at, target)
        elif about := re.search(r"If mistaken( about [a-z ]+[a-z])?", cue):
            mistaken = bool(mistake) and (about[1] or "") in mistake
        else:
            mistaken = "Mistaken" in cue
        self.played.said.append((at, said if mistaken else choice[0][1]))
        if mistaken and self.played.first_mistake is None:
            self.played.first_mistake = at
        if question == "kind":
            self.unread = False
            self.mistook = mistaken
