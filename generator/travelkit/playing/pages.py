"""The pages of `travelkit play`, and what each of their forms does."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, wraps
from http import HTTPStatus
from itertools import islice
from typing import Any
from urllib.parse import urlencode

from flask import Flask, abort, make_response, redirect, request
from markupsafe import escape
from pydantic import ValidationError
from werkzeug import Response

from travelkit.building.jobs import NEXT_DAYS, PieceJob, ThemeRef
from travelkit.building.workers import worker_pool
from travelkit.kit.rolling import roll_next_days_only
from travelkit.kit.text import roll_events
from travelkit.playing.day_page import DayPage, safe_place
from travelkit.playing.day_record import after_the_day, undone
from travelkit.playing.entries import day_entry, days_of_rest, game_on_paper
from travelkit.playing.game import JOURNAL_FILE, Game, SavedGame
from travelkit.playing.played_day import PlayedDay
from travelkit.playing.record_form import corrected, record_fields, tracked_fields, tracked_in, typed_text
from travelkit.playing.saving import ChangedMeanwhile
from travelkit.playing.today import Today, with_instruction
from travelkit.problems import Problem, Refusal, explained
from travelkit.procedures.travel.calendar_days import CalendarDay, calendar_days
from travelkit.procedures.travel.instructions import DAWN, CannotFollow
from travelkit.publishing.server import file_response, local_app
from travelkit.reading.located import Mistake
from travelkit.region.model import Region
from travelkit.region.rules import Rules
from travelkit.region.weather import Season
from travelkit.rendering.days.grid import event_told
from travelkit.rendering.documents import ASSETS
from travelkit.rendering.layout.stylesheets import for_browser
from travelkit.rendering.pdf.pango import NoPango
from travelkit.rendering.pdf.render_log import PrintFailure
from travelkit.rendering.pieces.context import gm_context
from travelkit.rendering.pieces.render import render_piece
from travelkit.rendering.site.images import images_in
from travelkit.rendering.theme import wording_context
from travelkit.resources import TEMPLATES
from travelkit.wording.rulebook import Rulebook
from travelkit.words import Choice, with_full_stop, words_for

MOST_DAYS_AT_ONCE = 100
_SOLO = "travelkit-solo"
_A_YEAR = 365 * 24 * 60 * 60
# No other site may show these pages in a frame, and nothing in a GM's text can run or load.
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'"


@lru_cache(maxsize=4)
def _days_from(region: Region, season: Season, first: int, count: int = 1) -> list[CalendarDay]:
    return list(islice(calendar_days(region, season, first), count))


@lru_cache(maxsize=2)
def _context(region: Region) -> dict[str, Any]:
    return gm_context(region, NEXT_DAYS.name)


_images = lru_cache(maxsize=1)(images_in)


class PlayPages:
    def __init__(self, game: Game, theme_ref: ThemeRef) -> None:
        self.game = game
        self.lock = threading.Lock()  # one request at a time, so that two cannot both end the same day
        self._theme_ref, self._theme = theme_ref, theme_ref.theme
        self._last_save: tuple[object, str] = (None, "")  # the form with the version it made, and its answer
        self.app: Flask = local_app()
        pages: dict[tuple[str, str], Callable[..., Response]] = {
            ("GET", "/"): self._today,
            ("GET", "/say"): self._say,
            ("POST", "/end"): self._end_day,
            ("POST", "/rest"): self._rest,
            ("GET", "/record"): self._record,
            ("POST", "/record"): self._correct,
            ("POST", "/undo"): self._undo,
            ("POST", "/solo"): self._solo,
            ("GET", "/pages/<path:slug>.html"): self._own_page,
            ("GET", "/images/<name>"): self._image,
            ("GET", "/next.pdf"): self._print,
        }
        for (method, rule), page in pages.items():
            self.app.add_url_rule(rule, view_func=self._guarded(page), methods=[method])
        self.app.add_url_rule(f"/{ASSETS}/<path:name>", view_func=self._asset)

    def problems(self) -> tuple[Problem, ...]:
        with self.lock:
            try:
                saved = self.game.load()
                return saved.reader.loaded.warnings if saved.region else ()
            except Refusal as refusal:
                return refusal.problems

    def warm_up(self) -> None:
        """Compiles the templates and draws the map, so that the first click is as quick as the rest."""
        for address in ("/", "/record"):
            self.app.test_client().get(address)

    def _guarded(self, page: Callable[..., Response]) -> Callable[..., Response]:
        @wraps(page)
        def guarded(**values: str) -> Response:
            with self.lock:
                try:
                    return page(self.game.load(), **values)
                except (Refusal, OSError) as error:
                    typed = [it for key, it in request.form.items() if key in ("note", "notes") and it]
                    again = request.full_path if request.method == "GET" else "/"
                    context = wording_context(Rulebook(Rules())) | {"rules": Rules(), "region": None}
                    return self._render(
                        "problems",
                        context,
                        HTTPStatus.CONFLICT,
                        problems=_told(error),
                        typed=typed,
                        again=again,
                    )

        return guarded

    def _render(
        self, name: str, context: dict[str, Any], status: int = HTTPStatus.OK, **values: object
    ) -> Response:
        solo = request.cookies.get(_SOLO) == "yes"
        html = self._theme.render(
            f"play/{name}.html", **context | {"solo": solo, "notices": (), "so_far": _so_far()} | values
        )
        response = make_response(html, status)
        response.headers["Content-Security-Policy"] = _POLICY
        return response

    def _played(self, saved: SavedGame, today: Today) -> PlayedDay:
        campaign = saved.region.campaign
        [dated] = _days_from(saved.reader.before_play, campaign.season, campaign.day)
        return PlayedDay(saved.region, dated, today)

    def _asked_for(self, saved: SavedGame) -> Today:
        return Today.read(request.values.get("today", ""), saved.region.campaign.day)

    def _today(self, saved: SavedGame, *notices: str) -> Response:
        region, today = saved.region, self._asked_for(saved)
        context = _context(region)
        try:
            played = self._played(saved, today)
        except (CannotFollow, Mistake) as error:
            notices += (_objection(region, error),)
            played = self._played(
                saved, today.before(error.instruction.when if isinstance(error, CannotFollow) else DAWN)
            )
        page = DayPage(played, context["book"], request.cookies.get(_SOLO) == "yes")
        since = max(request.args.get("since", today.day, int), today.day - MOST_DAYS_AT_ONCE, 1)
        passed = (
            _days_from(region, region.campaign.season, since, today.day - since) if since < today.day else []
        )
        return self._render(
            "today",
            context,
            HTTPStatus.CONFLICT if notices and request.method == "POST" else HTTPStatus.OK,
            page=page,
            today=played.today,
            version=saved.version,
            notices=notices,
            form=request.form,
            refused=request.args if notices else {},
            # The same day's form has come back unsaved.
            is_resent="note" in request.form and request.form.get("today") == played.today.text,
            Choice=Choice,
            tracked=list(tracked_fields(region, context["book"], saved.record)),
            passed=[(day, roll_events(region, day)) for day in passed],
            event_told=event_told,
            most_days=MOST_DAYS_AT_ONCE,
        )

    def _say(self, saved: SavedGame) -> Response:
        """Gives an instruction. It only leads to another address, so it is no change."""
        try:
            today = with_instruction(saved.region, self._asked_for(saved), request.args)
            self._played(saved, today)
        except ValidationError:
            return self._today(saved, words_for(saved.region.rules).say("play-not-understood"))
        except (CannotFollow, Mistake) as error:
            return self._today(saved, _objection(saved.region, error))
        return redirect(today.address("" if request.args.get("add") else "orders"), HTTPStatus.SEE_OTHER)

    def _saving(self, saved: SavedGame, save: Callable[[], str], again: Callable[..., Response]) -> Response:
        """`save` gives the next address. If it fails, the page comes `again` with all that was typed."""
        sent = request.path, request.form
        try:
            # After a double click the browser shows the second answer, so that must be the same as the first.
            if self._last_save[0] != (sent, saved.version):
                if request.form.get("version") != saved.version:
                    raise ChangedMeanwhile
                address = save()
                self._last_save = (sent, self.game.load().version), address
            return redirect(self._last_save[1], HTTPStatus.SEE_OTHER)
        except (ChangedMeanwhile, CannotFollow, Mistake):
            return again(self.game.load(), words_for(saved.reader.before_play.rules).say("play-changed"))
        except (Refusal, OSError) as error:
            lead = words_for(saved.reader.before_play.rules).say("play-not-saved")
            return again(self.game.load(), lead, *_told(error))

    def _end_day(self, saved: SavedGame) -> Response:
        def save() -> str:
            region, form = saved.region, request.form
            today = self._asked_for(saved)
            page = DayPage(self._played(saved, today), _context(region)["book"], solo=False)
            if not page.is_whole:
                raise ChangedMeanwhile
            gone, found = (form.getlist(key) for key in ("gone", "found"))
            record = after_the_day(
                saved.record, page.played, gone, found, tracked_in(region, saved.record, form)
            )
            endings = {card.number: card.ending for card in page.cards}
            entry = day_entry(page.played, saved.record, record, endings, typed_text(form.get("note", "")))
            self.game.save(saved, record, [entry])
            return "/"

        return self._saving(saved, save, self._today)

    def _rest(self, saved: SavedGame) -> Response:
        def save() -> str:
            if not safe_place(saved.region):
                raise ChangedMeanwhile
            count = min(max(1, request.form.get("days", 1, int)), MOST_DAYS_AT_ONCE)
            records, entries = zip(*days_of_rest(saved, count), strict=True)
            self.game.save(saved, records[-1], entries)
            return f"/?since={saved.region.campaign.day}"

        return self._saving(saved, save, self._today)

    def _record(self, saved: SavedGame, *notices: str) -> Response:
        """It can mend a campaign that has a mistake, so it does not need one that has none."""
        region = saved.reader.before_play
        context = _context(region)
        fields = list(record_fields(region, context["book"], saved.record))
        typed = request.form
        # What the GM typed over is kept. All else shows what the file says now.
        changed = {it.name for it in fields if typed.get(it.name) != typed.get(f"was-{it.name}")}
        days = []
        with suppress(Refusal):
            days = self.game.journal().played_before(saved.region.campaign.day)
        return self._render(
            "record",
            context,
            HTTPStatus.CONFLICT if notices else HTTPStatus.OK,
            fields=[(it, typed.get(it.name, "") if it.name in changed else it.value) for it in fields],
            days=days,
            version=saved.version,
            notices=notices,
            files=(saved.file.name, JOURNAL_FILE),
        )

    def _correct(self, saved: SavedGame) -> Response:
        def save() -> str:
            region = saved.reader.before_play
            record = corrected(region, _context(region)["book"], saved.record, request.form)
            self.game.save(saved, record, list(game_on_paper(saved, self.game.read(saved, record), record)))
            return f"/{_so_far()}"

        return self._saving(saved, save, self._record)

    def _undo(self, saved: SavedGame) -> Response:
        def save() -> str:
            day = request.form.get("day", 0, int)
            days = [
                it for it in self.game.journal().played_before(saved.region.campaign.day) if it.day >= day
            ]
            if not days or days[0].day != day:
                raise ChangedMeanwhile
            self.game.undo(saved, undone(saved.record, days), day)
            return "/"

        return self._saving(saved, save, self._record)

    def _solo(self, saved: SavedGame) -> Response:
        response = redirect(self._asked_for(saved).address(), HTTPStatus.SEE_OTHER)
        response.set_cookie(_SOLO, request.form.get("solo", "no")[:3], _A_YEAR, httponly=True, samesite="Lax")
        return response

    def _own_page(self, saved: SavedGame, slug: str) -> Response:
        """One of the region's own, since its notes may link to them."""
        page = next((it for it in saved.region.pages if it.slug == slug), None) or abort(HTTPStatus.NOT_FOUND)
        return self._render("page", _context(saved.region), page=page)

    def _image(self, saved: SavedGame, name: str) -> Response:
        return file_response(name, _images(saved.region).get(f"images/{name}") or abort(HTTPStatus.NOT_FOUND))

    def _print(self, saved: SavedGame) -> Response:
        html = render_piece(roll_next_days_only(saved.region), self._theme, NEXT_DAYS)
        job = PieceJob.of(self._theme_ref, NEXT_DAYS, html, _images(saved.region))
        try:
            with worker_pool(beside_threads=True) as workers:
                printed = workers.start(job.print)()
        except NoPango:
            raise Refusal(
                Problem("PDFs need the Pango library. To fetch it, run this once: travelkit setup")
            ) from None
        except PrintFailure as failure:
            raise Refusal(Problem(f"next.pdf cannot be printed: {failure}")) from None
        if errors := sorted(printed.log.errors):
            raise Refusal(*(Problem(f"next.pdf cannot be printed: {error}") for error in errors))
        return file_response("next.pdf", printed.pdf)

    def _asset(self, name: str) -> Response:
        own = (TEMPLATES / "play" / name).read_bytes() if name in ("play.css", "play.js") else None
        data = self._theme.assets.get(name, own)
        response = file_response(
            name, abort(HTTPStatus.NOT_FOUND) if data is None else for_browser(name, data)
        )
        response.headers["Cache-Control"] = "max-age=600"
        return response


def _so_far() -> str:
    """The end of an address that keeps today's instructions, while the GM is on another page."""
    today = request.values.get("today")
    return f"?{urlencode({'today': today})}" if today else ""


def _objection(region: Region, error: CannotFollow | Mistake) -> str:
    say = words_for(region.rules).say
    if isinstance(error, Mistake):
        return say("play-no-such-name", problem=with_full_stop(escape(error.message)))
    return say("play-cannot", why=error.objection)


def _told(error: Refusal | OSError) -> list[str]:
    return list(map(str, error.problems if isinstance(error, Refusal) else [explained(error)]))
