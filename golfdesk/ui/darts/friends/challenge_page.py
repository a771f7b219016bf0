"""Shows what a code holds, and the one thing to do about it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from golfdesk.core.darts.holes.course import Course
from golfdesk.core.darts.rules import new_game
from golfdesk.core.errors import Refusal
from golfdesk.core.names import likeness
from golfdesk.core.scorecard import Row, Scorecard
from golfdesk.store.database.saved_games import SavedGame
from golfdesk.store.formats.challenges import Challenge
from golfdesk.store.results.friends import HeadToHead, Meeting
from golfdesk.ui.darts.friends.result import beside_a_friend
from golfdesk.ui.darts.keeping import keeping
from golfdesk.ui.darts.sending import send_round
from golfdesk.ui.darts.setup.course_picker import CoursePicker
from golfdesk.ui.darts.setup.way import WayChoice, ask_about_board, usual_way
from golfdesk.ui.darts.solo.who import WhoButton, once_named, solo_player
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Button, Column, Line, Page, Paragraph, SideBySide, give_focus
from golfdesk.ui.play.kind import Handicap
from golfdesk.ui.play.result.parts import EmblemView, FinisherView
from golfdesk.ui.play.scorecard import ScorecardView
from golfdesk.ui.play.summary import Medal
from golfdesk.ui.services.services import Services
from golfdesk.wording.challenges import head_to_head, how_thrown, verdict
from golfdesk.wording.language import say_why, tr, tr_plural
from golfdesk.wording.names import A_FRIENDS_COURSE, day_of, player_name

_LONG_HEADLINE = 36  # letters, past which large ones would take the scorecard's room


class ChallengePage(Page):
    def __init__(self, services: Services, challenge: Challenge) -> None:
        who = [WhoButton(services, self.arrive)] if challenge.game else []
        title = tr("A friend's challenge") if challenge.game else tr("A friend's course")
        super().__init__(title, services.navigator.back, *who)
        self._services, self._challenge = services, challenge
        course = challenge.course
        shown = replace(course, holes=challenge.game.start.setup.played) if challenge.game else course
        numbers = range(1, len(shown.holes) + 1)
        self.picker = CoursePicker(services.pictures, lambda: self.picker.show_holes(numbers))
        self.picker.offer([shown], shown)
        holes = Column((self.picker, 1), padding=14, fill=theme.PANEL)
        if keep := keeping(services, self._course()):
            holes.add(Button(*keep, icon="folder"))
        self._story = Column(gap=14, padding=20, fill=theme.PANEL)
        self._actions = Line(padding=14)
        self.fill(
            SideBySide((self._story, 1), (holes, 1 if challenge.game else 2), gap=14, padding=14),
            self._actions,
        )
        self._ways: WayChoice | None = None

    def arrive(self) -> None:
        self._story.clear()
        self._actions.clear()
        self._ways = None
        friends, challenge = self._services.friends(), self._challenge
        if not challenge.game:
            self._show_course()
        elif friends.is_ours(challenge.round.key):
            self._show_our_own()
        elif (found := friends.meeting(challenge.round.key)) and found[0].ours:
            self._show_result(*found)
        else:
            self._show_challenge(found[0].game if found else None)
        give_focus(self)

    def _course(self) -> Course:
        """Return the course to play. One that we do not have is on no leaderboard, and is no day's course."""
        sent = self._challenge.course
        if self._challenge.day:
            return sent
        name = A_FRIENDS_COURSE if day_of(sent.name) else sent.name
        return self._services.courses().with_holes_of(sent) or replace(sent, name=name, is_new=True)

    def _show_course(self) -> None:
        course = self._course()
        about = tr("Play it now, or keep it among your own courses.")
        self._story.add(None, _headline(tr("You have been sent a course")))
        self._story.add(
            _aside(about if keeping(self._services, course) else tr("You already have it.")), None
        )
        self._offer(tr("Play it"), lambda: self._services.go.show_setup("darts", self._course()))

    def _show_our_own(self) -> None:
        self._show_score(tr("This is your own round"))
        self._story.add(_aside(tr("Send the message to a friend, and paste their reply here.")), None)
        self._offer(tr("OK"), self._services.navigator.back)

    def _show_challenge(self, under_way: int | None) -> None:
        services, theirs = self._services, self._challenge.round
        name = player_name(theirs.name)
        self._show_score(tr("{name} challenges you", name=name))
        self._story.add(_aside(tr("You play the same holes against their ball, stroke for stroke.")), None)
        if likeness(theirs.name) == likeness(services.settings.solo_player):  # it may have come from a kiosk
            self._actions.add((Button(tr("This round is mine"), self._claim, height=60), 1))
        if under_way:
            self._offer(tr("Continue your round"), partial(services.go.resume, SavedGame(under_way)))
            return
        self._ways = WayChoice(services, lambda: None)
        self._story.add(Paragraph(tr("How will you throw?"), 17, bold=True), self._ways)
        self._offer(tr("Play against {name}", name=name), partial(once_named, services, self._play))
        if way := self._challenge.game and self._challenge.game.start.setup.on_screen:
            self._ways.choose_difficulty(way)
            self._ways.choose(True)
        else:
            ask_about_board(services, self._ways.choose)

    def _show_result(self, meeting: Meeting, rivalry: HeadToHead) -> None:
        theirs = meeting.theirs._replace(name=player_name(meeting.theirs.name))
        headline, reason = verdict(theirs.name, meeting.lead or 0)
        card = Scorecard(len(theirs.scores), (Row(tr("You"), meeting.ours), Row(theirs.name, theirs.scores)))
        rows = beside_a_friend(card, theirs, how_thrown(theirs))
        self._story.add(None, _headline(headline), Paragraph(reason, 20))
        self._story.add(*(FinisherView(row._replace(mark=row.mark._replace(face=None)), 2) for row in rows))
        self._story.add(self._hole_by_hole(*card.rows))
        self._story.add(Paragraph(head_to_head(theirs.name, *rivalry.tally), 20, theme.ACCENT), None)
        again = tr("Play these holes again"), partial(once_named, self._services, self._play)
        if meeting.game is None:
            self._offer(*again)
        else:
            self._actions.add((Button(*again, height=60), 1))
            self._offer(tr("Send your reply"), partial(self._reply, meeting.game, meeting.seat))

    def _show_score(self, headline: str) -> None:
        assert self._challenge.game
        theirs = self._challenge.round
        par = sum(hole.par for hole in self._challenge.game.start.setup.played)
        score = EmblemView(Medal(str(theirs.total), None))
        score.set_size(128)
        about = tr_plural(
            "{count} stroke, where par is {par}", "{count} strokes, where par is {par}", theirs.total, par=par
        )
        words = Column(
            None, _headline(headline), Paragraph(about, 20), _aside(how_thrown(theirs)), None, gap=2
        )
        self._story.add(
            None, Line(score, (words, 1), gap=16), self._hole_by_hole(Row(theirs.name, theirs.scores))
        )

    def _hole_by_hole(self, *rows: Row) -> ScorecardView:
        assert self._challenge.game
        view = ScorecardView(Handicap())
        view.show_card(replace(self._challenge.game.state.scorecard(), rows=rows))
        return view

    def _offer(self, label: str, action: Callable[[], object]) -> None:
        self.first_focus = Button(label, action, primary=True, height=60)
        self._actions.add((self.first_focus, 2))

    def _play(self) -> None:
        assert self._challenge.game
        services, theirs, setup = self._services, self._challenge.round, self._challenge.game.start.setup
        way = self._ways.way if self._ways else setup.on_screen or usual_way(services.settings.current)
        player = replace(solo_player(services, way), big_bull=theirs.big_bull)
        ours = replace(setup, players=(player,), course=self._course(), on_screen=way)
        services.go.begin_against(theirs, new_game(ours))

    def _reply(self, game: int, seat: int) -> None:
        try:
            send_round(self._services, self._services.results().replay(game), seat, self._challenge.round)
        except Refusal as refusal:
            self._services.window.explain(tr("That could not be done"), say_why(refusal))

    def _claim(self) -> None:
        self._services.friends().note_as_ours(self._challenge.round)
        self.arrive()


def _headline(words: str) -> Paragraph:
    return Paragraph(words, 32 if len(words) <= _LONG_HEADLINE else 22, bold=True)


def _aside(words: str) -> Paragraph:
    return Paragraph(words, 17, theme.QUIET)
