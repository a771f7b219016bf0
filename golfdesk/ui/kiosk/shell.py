"""Runs golfdesk for the public. Its screens cannot reach files or settings, and it needs no looking after."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from golfdesk.core.errors import Refusal
from golfdesk.session.openings import Openings
from golfdesk.session.sign_ups import SignUps
from golfdesk.store.database.saved_games import SavedGame
from golfdesk.store.formats.renaming import names_in
from golfdesk.store.results.periods import night_of
from golfdesk.store.settings.notices import Notices
from golfdesk.store.settings.pin import Pin
from golfdesk.store.settings.preferences import RECENT_NAMES, Settings
from golfdesk.store.settings.queue_file import Group
from golfdesk.store.settings.sign_up_file import SignUpFile
from golfdesk.store.settings.venue import VisitSettings, replace_approved_name, stored_venue
from golfdesk.ui.kiosk.attract import AttractScreen
from golfdesk.ui.kiosk.displays import Displays
from golfdesk.ui.kiosk.home import kiosk_home
from golfdesk.ui.kiosk.idle import IdleWatch
from golfdesk.ui.kiosk.lock import Lock
from golfdesk.ui.kiosk.offer import Offer
from golfdesk.ui.kiosk.pin_pages import EnterPinPage, FirstPinPage
from golfdesk.ui.kiosk.reading import ReadingChoices
from golfdesk.ui.kiosk.regulars import Regulars
from golfdesk.ui.kiosk.system import System
from golfdesk.ui.kiosk.turns.shell import TurnTakingShell
from golfdesk.ui.kiosk.venue_link.keeper import LinkKeeper
from golfdesk.ui.services.services import Capabilities, Services
from golfdesk.ui.shell.games import GAMES
from golfdesk.wording.language import tr, tr_plural

if TYPE_CHECKING:
    from golfdesk.core.competitions.competition import Competition
    from golfdesk.phones.venue_link import VenueLink
    from golfdesk.session.session import Session
    from golfdesk.store.courses.catalogue import Catalogue
    from golfdesk.store.results.prize_giving import PrizeGiving
    from golfdesk.store.results.queries import Results
    from golfdesk.store.results.to_check import ToCheck
    from golfdesk.ui.kit.widgets.slide import Slide
    from golfdesk.ui.play.summary import Summary

_HOUR = 3_600_000  # milliseconds


class Kiosk(TurnTakingShell):
    IS_PUBLIC = True
    settings: VisitSettings

    def __init__(self, data_folder: Path, system: System | None = None) -> None:
        self.notices = Notices(data_folder)  # first, since opening the database may add one
        can = Capabilities(
            game_menu=lambda: {
                tr("Language"): self._reading.ask_language,
                tr("Put this game aside"): lambda: self.gate.ask_before_leaving(self.show_home),
            },
            offers=self._offers,
            openings=lambda: self.openings,
            ask_staff=self._ask_staff,
            seconds_per_hole=lambda kind: self.queue.seconds_per_hole(kind),
            vouch=lambda names, then: self._regulars.vouch(names, then),
            player_tools=lambda services, name, refresh: self._regulars.tools(services, name, refresh),
        )
        super().__init__(data_folder, can)
        self.pin = Pin(data_folder)
        self.system = system or System()
        self.workers.append(self.system.background)
        self.displays = Displays(self.window, data_folder, self.system, self.notify)
        self.lock = Lock(self.window, self.displays.kiosk_screen)
        self.offer = Offer(stored_venue(self.database, owns_display=self.system.owns_display), data_folder)
        self.openings = Openings(self.offer.venue)
        self._share_the_board(self.offer.queue_rules, lambda: self.offer.venue.current.sells_time)
        self.sign_ups = SignUps(SignUpFile(data_folder), self.offer.is_rude)
        self.venue_link = LinkKeeper(self.phones, data_folder, self._make_venue_link, self.notify)
        self.idle = IdleWatch(
            self.services, self.offer, self.pin, lambda: self.has_game_under_way, self.show_attract
        )
        self.idle.ticked.connect(self.usher.tick)
        self.idle.ticked.connect(self.sign_ups.close_if_night_is_over)
        self.idle.is_board_wanted = lambda: self.queue.most_holes is not None
        self.sounds.volume = self.offer.venue.current.volume / 100
        self.board.dart_seen.connect(self.idle.note_a_dart)
        self.phones.pressed.connect(self.idle.note_a_phone)
        self.phones.arrived.connect(self.idle.note_a_phone)
        self.is_at_table = False
        self._reading = ReadingChoices(self.services, self.offer.venue, self.show_afresh)
        self._greeted: Group | None = None
        self._kept_awake = False
        self._rounds_waiting: tuple[object, int] = None, 0  # when they were last counted, and how many
        self._regulars = Regulars(self.services, self.pin, self._who_has_just_played)
        self._keep_awake = ExitStack()
        self._hourly = QTimer(self.window, interval=_HOUR)

    @property
    def has_game_under_way(self) -> bool:
        """True when an unfinished game is on the screen, or under a page such as the rules."""
        return self.is_at_table and self.session is not None and not self.session.game.state.finished

    def start(self) -> None:
        self.window.drops_bounces = True
        self.settings.begin_afresh([], self.offer.venue.current)
        self._reading.forget_both()
        if self.phones.settings.current.at_kiosk:
            self.phones.switch_on()
        if not self.pin.is_set:
            self.navigator.start(
                FirstPinPage(self.pin, self.show_staff, leave=self.lock.let_out, give_way=self.show_attract)
            )
        elif self.turns.seconds_left != 0 and (saved := self._game_to_return_to()):
            self._return_to_table(saved)
        else:
            self.show_attract()
        self.lock.engage()
        self.displays.changed.connect(self.lock.fill_screen)
        self.displays.changed.connect(self._point_out_television)
        self.displays.start()
        self.window.once_up(self._watch_customers)
        self.idle.restart()

    def _game_to_return_to(self) -> SavedGame | None:
        """Return the game that was at the table, unless it is a closed fixture from an earlier night."""
        saved = self.saved_games.return_to_table()
        is_tonights = saved and night_of(datetime.fromtimestamp(saved.updated)) == night_of(datetime.now())
        return saved if saved and (is_tonights or not self._is_closed(saved)) else None

    def _is_closed(self, game: SavedGame) -> bool:
        """Return whether a game is a fixture of a competition that staff do not have open."""
        with suppress(Refusal):  # the competition has been deleted, which leaves an ordinary game
            if (fixture := game.terms.fixture) and not self.openings.is_open(fixture.competition):
                return self.saved_games.find(fixture.competition).is_competition
        return False

    def _watch_customers(self) -> None:
        """Watch for signs of life. The last filter installed runs first, so it sees dropped taps too."""
        self.window.windowHandle().installEventFilter(self.idle)

    def settle_in(self) -> None:
        from wakepy import keep

        super().settle_in()
        self.notices.write()
        self._hourly.timeout.connect(self.backups.back_up_if_due)
        self._hourly.start()
        self.lock.yield_to_shutdown()
        self._kept_awake = bool(self._keep_awake.enter_context(keep.presenting(on_fail="pass")).active)

    def shut_down(self) -> None:
        self._reading.forget_language()
        self._hourly.stop()
        self.venue_link.stop()
        self.idle.stop()
        self.displays.stop()
        self._keep_awake.close()
        super().shut_down()
        if unsaved := self.saved_games.unsaved:
            self.notify(
                tr_plural(
                    "golfdesk was shut down with moves of {count} game unsaved, and they are lost: {titles}",
                    "golfdesk was shut down with moves of {count} games unsaved, and they are lost: {titles}",
                    len(unsaved),
                    titles="; ".join(game.title for game in unsaved[:3]),
                )
            )
        elif self.database.pending:
            self.notify(tr("golfdesk was shut down while settings could not be saved. Please check them."))

    def notify(self, message: str) -> None:
        """Keep a notice for staff. Customers could do nothing about it, and would dismiss it."""
        self.notices.add(message)

    def _courses_on_offer(self) -> "Catalogue":
        return self.offer.courses()

    def results(self) -> "Results":
        from golfdesk.store.results.queries import Results

        return Results(self.settled_database(), self.offer.hides())

    def rounds_to_check(self) -> "list[ToCheck]":
        from golfdesk.store.results.to_check import rounds_to_check
        from golfdesk.ui.kiosk.prize import prize_on_show

        return rounds_to_check(self.results(), prize_on_show(self.offer.venue.current), datetime.now())

    def _count_rounds_to_check(self) -> int:
        """Count them again only if the database or the day has changed, since it takes a while."""
        now, database = datetime.now(), self.settled_database()
        moment = now.date(), night_of(now), database.changes
        if moment != self._rounds_waiting[0] or database.trouble:
            self._rounds_waiting = moment, len(self.rounds_to_check())
        return self._rounds_waiting[1]

    def known_names(self) -> list[str]:
        """Return the names from this visit, and then the regulars' names."""
        hides = self.offer.hides()
        recent = [name for name in super().known_names() if not hides(name)]
        return list(dict.fromkeys([*recent, *self.results().regulars(datetime.now())]))

    def resume(self, saved: SavedGame) -> None:
        names = []
        with suppress(Refusal):  # which resuming will explain
            self.saved_games.load(saved)
            names = names_in(saved.setup, saved.moves)
        if self._is_closed(saved):
            from golfdesk.wording.competitions import closed_notice

            self.window.explain(*closed_notice())
        else:
            self._regulars.vouch(names, partial(super().resume, saved))

    def show_attract(self) -> None:
        self._clear_table([])
        self._greet_anew()
        if not self._show_any_call(self._ask_for_pin):
            self.navigator.start(AttractScreen(self.services, GAMES, self.offer))

    def show_home(self) -> None:
        self.turns.step_away()
        self._clear_table(self.known_names()[:RECENT_NAMES])
        self._kind = next(filter(self.offer.includes, GAMES.published()), self._kind)
        is_new_group = self.queue.starting not in (None, self._greeted)  # staff may have answered for them
        if is_new_group or (self.queue.called and not self.queue.to_come_back):
            self._greet_anew()
        if self._show_any_call(self._ask_for_pin):
            return
        self.navigator.start(
            kiosk_home(
                self.services,
                GAMES,
                self.offer,
                put_aside=[each for each in self.saved_games.unfinished() if not self._is_closed(each)],
                competitions=self.saved_games.competitions(),
                resume_competition=lambda saved: self.competing(self.services).resume(saved),
                notices=len(self.notices.unread),
                rounds_to_check=self._count_rounds_to_check(),
                ask_for_pin=self._ask_for_pin,
                ask_language=self._reading.ask_language,
            )
        )

    def show_staff(self) -> None:
        from golfdesk.ui.kiosk.staff.screen import StaffPage
        from golfdesk.ui.kiosk.staff.services import Machine, StaffServices

        self._reading.forget_language()
        self.displays.note_staff()
        services = self._staff_services()
        staff = StaffServices(
            services,
            GAMES,
            self.offer,
            self.pin,
            self.notices,
            self.venue_link,
            self.backups,
            self.database.path,
            self.saved_games,
            self.amendments(),
            self.competing(services).show_all,
            self.turns,
            Machine(self.system, self.displays, self.lock, self._kept_awake, self._save_everything),
            self.rounds_to_check,
            self._prize_giving(),
        )
        page = StaffPage(staff, self.lock.let_out, self.show_staff)
        self.usher.make_way_for_staff(partial(self.navigator.start, page))

    def _save_everything(self) -> bool:
        self._bring_file_up_to_date()
        return not self.database.pending

    def _staff_services(self) -> Services:
        from golfdesk.ui.kiosk.staff import drives

        self._prize_giving().settle()  # before staff can change anything
        return self.services.allowing(
            sign_ups=self.sign_ups if self.phones.is_on else None,
            amendments=self.amendments,
            sticks=drives.drives,
            vouch=Capabilities().vouch,
        )._replace(results=super().results)

    def _prize_giving(self) -> "PrizeGiving":
        from golfdesk.store.results.prize_giving import PrizeGiving

        return PrizeGiving(self.offer.venue, self.results, self.amendments())

    def _ask_staff(self, then: Callable[[Services], None]) -> None:
        def admitted() -> None:
            if self._reading.language:
                self._reading.forget_language()
                self.show_home()  # so that no page in the group's language lies beneath
            self.usher.make_way_for_staff(partial(then, self._staff_services()))

        self._ask_for_pin_here(admitted)

    def _ask_for_pin_here(self, then: Callable[[], None]) -> None:
        def admitted() -> None:
            self.navigator.back()
            then()

        self.navigator.push(EnterPinPage(self.pin, admitted, go_back=self.navigator.back))

    def _annotate_result(self, session: "Session", summary: "Summary") -> "Summary":
        from golfdesk.ui.kiosk.prize import prize_on_show
        from golfdesk.ui.kiosk.result_notes import with_notes

        return with_notes(
            summary, session.saved_as or 0, self.results(), prize_on_show(self.offer.venue.current)
        )

    def _make_venue_link(self, token: str) -> "VenueLink":
        from golfdesk.phones.venue_link import VenueLink
        from golfdesk.ui.kiosk.venue_link.news import News

        news = News(self, self.offer, lambda: self._table_model if self.has_game_under_way else None)
        return VenueLink(token, self.phones.hand_over, self.queue, self.sign_ups, news.noticeboard)

    def _point_out_television(self) -> None:
        if self.director:
            self.director.prefer(self.displays.television())

    def arrange_displays(self) -> None:
        super().arrange_displays()
        self._point_out_television()

    def _wants_big_screen(self) -> bool:
        return self.offer.venue.current.big_screen

    def _stills(self) -> "list[Callable[[], Slide]]":
        from golfdesk.ui.big_screen.sign_up import SignUpSlide
        from golfdesk.ui.kiosk.slides import still_slides

        if self.sign_ups.is_open and self.phones.venue_url:
            return [partial(SignUpSlide, self.phones)]
        return still_slides(self.services, GAMES, self.offer)

    def _competition_changed(self, competition: "Competition") -> None:
        self.offer.approve(competition.everyone)  # whose names only staff can enter
        super()._competition_changed(competition)

    def _replace_name(self, old: str, new: str) -> None:
        for settings in (self.settings, Settings(self.database)):  # the visit's, and the desktop's
            settings.replace_name(old, new)
        replace_approved_name(self.offer.venue, old, new)

    def _hides(self, name: str) -> bool:
        return self.offer.hides()(name)

    def _who_has_just_played(self) -> list[str]:
        state = self.session.game.state if self.is_at_table and self.session else None
        return state.scorecard().everyone if state and state.finished else []

    def _offers(self, kind: str) -> bool:
        return self.offer.includes(kind)

    def _ask_for_pin(self) -> None:
        self.navigator.start(EnterPinPage(self.pin, self.show_staff, go_back=self.show_home))

    def _play(self, session: "Session", *, keeps_link: bool = False) -> None:
        self.settings.follow_game(lambda: session.saved_as)
        self._reading.follow_game()
        if fixture := session.terms.fixture:
            session.is_competition_open = partial(self.openings.is_open, fixture.competition)
        super()._play(session, keeps_link=keeps_link)
        session.keep_at_table()
        self.is_at_table = True

    def _take_board(self, group: Group) -> None:
        self._greet_anew()
        super()._take_board(group)

    def _greet_anew(self) -> None:
        """Go back to the venue's language and size of text, which a group may have changed for itself."""
        self._greeted = self.queue.starting
        self._reading.forget_both()

    def _clear_table(self, names_on_offer: list[str]) -> None:
        self.is_at_table = False
        self.turns.clear()
        self.saved_games.clear_table()
        self.settings.begin_afresh(names_on_offer, self.offer.venue.current)
        self._regulars.end_visit()
