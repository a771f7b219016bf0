"""The language follows the system, the owner or a kiosk's group, and changes nothing but words."""

import pytest
from PySide6.QtCore import QCoreApplication, QLocale

from golfdesk.cli.main import main
from golfdesk.core.cards.deck import Card
from golfdesk.core.darts.moves import EndTurn
from golfdesk.machine.commands import run_nothing
from golfdesk.phones.link import new_secret
from golfdesk.store.languages import best_language, choose_language, chosen_language
from golfdesk.store.paths import bundled
from golfdesk.ui.cards.scene.art import Face, card_picture
from golfdesk.ui.desktop.settings_page import SettingsPage
from golfdesk.ui.home.game_picture import GamePicture
from golfdesk.ui.kiosk.staff.screen import StaffPage
from golfdesk.ui.kit import paint, theme
from golfdesk.ui.kit.local_language import language_for
from golfdesk.ui.services.languages import start_speaking
from golfdesk.ui.services.text_size import use_text_size
from golfdesk.ui.services.voice import Voice
from golfdesk.wording.language import Language, current_language, set_language, speaking, tr
from tests.phones.support import Phone
from tests.support import competition
from tests.ui.kiosk.staff.own_display import own_the_display

pytestmark = pytest.mark.usefixtures("english_remembered")


def spoken():
    return current_language().code


def in_german(english):
    with speaking(language_for("de")):
        return tr(english)


@pytest.fixture
def system(monkeypatch):
    """Lets a test say which languages the system asks for."""
    tags = []
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: tags)
    return tags


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        (["de-AT"], "de"),
        (["fy-NL", "nl_BE", "de"], "nl"),
        (["en-GB", "de"], "en"),
        (["DE "], "de"),
        (["fr"], None),
    ],
)
def test_the_first_language_that_golfdesk_speaks_is_taken(tags, code):
    assert best_language(tags) == code


def test_the_command_outranks_the_owners_choice_and_that_outranks_the_system(qapp, system, data_folder):
    def at_start(for_this_run=""):
        start_speaking(data_folder, for_this_run)
        return spoken()

    system[:] = ["fr-FR"]
    assert at_start() == "en"
    system[:] = ["de-CH"]
    assert at_start() == "de"
    data_folder.mkdir()
    choose_language(data_folder, "nl")
    assert (at_start(), at_start("en"), at_start()) == ("nl", "en", "nl")


def test_a_released_choice_is_still_read_and_a_damaged_one_follows_the_system(tmp_path):
    assert chosen_language(bundled("tests", "samples", "language-1")) == "de"
    (tmp_path / "language.txt").write_bytes(b"\xff\x00../x")
    assert chosen_language(tmp_path) == ""


def test_a_language_that_golfdesk_does_not_speak_is_refused_with_those_that_it_does(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--language", "fr"])
    assert "golfdesk speaks en, de, nl, and not 'fr'" in capsys.readouterr().err


def test_settings_change_the_language_in_the_middle_of_a_game_with_phones(desk, system, data_folder):
    desk.app.phones.switch_on()
    desk.begin("Anna", "Ben", moves=["S6"])
    link = desk.app.phones.link
    desk.press("Menu", "Settings", "Language", "Deutsch")
    assert isinstance(desk.screen, SettingsPage)
    assert in_german("Settings") in desk.words()
    assert QCoreApplication.translate("QLineEdit", "&Copy") == "&Kopieren"
    desk.press("Back")
    assert in_german("Miss") in desk.labels()
    Phone(link, new_secret(), QCoreApplication.processEvents).press("miss")
    assert (desk.moves, chosen_language(data_folder)) == (["S6", "miss"], "de")
    desk.key("Ctrl+,")
    desk.press("Language", "The same as this computer")
    assert (spoken(), chosen_language(data_folder)) == ("en", "")
    assert QCoreApplication.translate("QLineEdit", "&Copy") == "&Copy"


def test_a_half_filled_setup_outlasts_a_change_of_language(desk):
    desk.app.show_setup("darts")
    desk.name_players("Anna", "Be")
    desk.key("Ctrl+,")
    desk.press("Language", "Deutsch")
    assert in_german("Settings") in desk.words()
    desk.press("Back", "Start game")
    assert (desk.game.state.names, in_german("Miss") in desk.labels()) == (["Anna", "Be"], True)


def test_no_page_under_the_editor_is_left_in_the_old_language(desk):
    desk.app.show_courses()
    desk.press("Copy Oche Links")
    editor = desk.screen
    desk.key("Ctrl+,")
    desk.press("Language", "Deutsch", "Back")
    assert desk.screen is editor
    desk.press("Back")
    assert ("Back" in desk.labels(), in_german("More") in desk.labels()) == (False, True)


def test_a_choice_that_cannot_be_stored_is_used_and_explained(desk, data_folder):
    (data_folder / "language.txt").mkdir()
    desk.app.show_settings()
    desk.press("Language", "Deutsch")
    assert (spoken(), any("language.txt" in line for line in desk.words())) == ("de", True)


def test_long_words_in_large_text_leave_the_editors_shapes_in_a_row(launch):
    set_language(language_for("nl"))
    desk = launch((1280, 720), text_size=150)
    desk.app.show_courses()
    desk.press("Copy Oche Links")
    assert len({desk.button(shape).y() for shape in ("Circle", "Box", "Polygon", "Line")}) == 1


def test_no_picture_is_kept_from_another_language(qapp):
    def queen():
        return card_picture(Face(Card("Q", "H")), 90, 126, 1).toImage()

    english = queen()
    set_language(language_for("de"))
    assert queen() != english
    set_language(Language())
    assert queen() == english


def test_the_pictures_on_home_are_painted_again_in_a_groups_language(pub):
    def pictures():
        for _ in ("which asks for them", "which shows them"):
            pub.think()
            pub.lay_out()
            images = [each.grab().toImage() for each in pub.screen.findChildren(GamePicture)]
        return images

    pub.press("Tap to play", "Language", "Nederlands")
    dutch = pictures()
    pub.press("Language", "Deutsch")
    assert [each != old for each, old in zip(pictures(), dutch, strict=True)] == [True, True]


def test_a_groups_language_lasts_for_its_visit_and_comes_back_with_its_game(pub, switch_on, data_folder):
    pub.press("Tap to play", "Language", "Nederlands", "Golf Darts", "Start game")
    pub.throw("S6")
    assert (spoken(), chosen_language(data_folder)) == ("nl", "")
    pub.app.show_attract()
    assert spoken() == "en"
    pub.press("Tap to play", "Continue")
    assert spoken() == "nl"
    pub.press("Menu", "Language", "Deutsch")
    assert in_german("Put your name down") in pub.labels()
    pub.app.languages.lend("")  # as a new process would start
    assert (switch_on().moves, spoken()) == (["S6"], "de")


def test_changing_language_gives_a_group_no_new_turn_and_the_next_is_called_in_the_venues(pub):
    pub.begin("Anna", holes=9)
    pub.app.queue.join("Ivy", 2)
    before = pub.app.queue.shown()
    pub.press("Menu", "Language", "Deutsch")
    assert (pub.app.queue.shown(), pub.app.turns.is_under_way) == (before, True)
    pub.press("Home", "Leave the game")
    assert spoken() == "de"  # they may still come back
    while not pub.app.queue.called or pub.app.queue.to_come_back:
        pub.app.usher.tick()
    assert (spoken(), "We are here" in pub.labels()) == ("en", True)


def test_staff_choose_the_venues_language_and_are_told_things_in_it(pub, data_folder):
    pub.unlock()
    pub.press("Language", "Deutsch")
    assert (type(pub.screen), spoken(), chosen_language(data_folder)) == (StaffPage, "de", "de")
    pub.app.show_home()
    pub.press("Language", "Nederlands")
    assert spoken() == "nl"
    pub.app.database._report(OSError(28, "No space"))
    english = (
        "Games cannot be saved in {folder}: {cause}. You can play on, and saving resumes as soon as it can."
    )
    assert any(each.startswith(in_german(english).partition("{")[0]) for each in pub.app.notices.unread)
    pub.unlock()
    assert spoken() == "de"


def test_staff_who_take_over_a_competitions_page_get_the_venues_language(pub):
    pub.app.begin(competition(["Anna", "Ben"], name="Friday Cup"), confirm=False)
    pub.app.show_home()
    pub.press("Language", "Deutsch", "Friday Cup", "Staff", *"2468", "OK")
    assert (spoken(), "Manage" in pub.labels()) == ("en", True)


def test_a_group_whose_time_is_sold_from_the_staff_screen_starts_with_the_venues_choices(pub):
    pub.app.offer.venue.update(sells_time=True)
    pub.app.turns.follow_time()
    pub.press("Tap to play", "Language", "Deutsch")
    use_text_size(pub.app.services, 150)
    pub.unlock()
    ivy = pub.app.queue.join("Ivy", 2)
    pub.press("Queue and selling time", "Start a period", "30 minutes")
    pub.app.show_home()
    assert (pub.app.queue.starting, spoken(), theme.text_size()) == (ivy, "en", 100)
    pub.press("Language", "Nederlands")
    use_text_size(pub.app.services, 150)
    pub.app.show_home()
    assert (spoken(), theme.text_size()) == ("nl", 150)


def test_badges_have_the_initials_of_the_names_as_shown(desk, monkeypatch):
    drawn, draw_text = set(), paint.draw_text

    def note(painter, box, text, *style, **options):
        drawn.add(text)
        draw_text(painter, box, text, *style, **options)

    monkeypatch.setattr(paint, "draw_text", note)
    set_language(language_for("de"))
    desk.app.show_setup("darts")
    for _ in ("the setup", "the table"):
        drawn.clear()
        desk.lay_out()
        desk.window.grab()
        assert drawn & {"#1", "#2", "P1", "P2"} == {"#1", "#2"}  # since S1 would read as a dart
        desk.begin("Player 1", "Player 2")


def test_a_group_is_told_in_its_own_language_that_its_game_is_saved(pub):
    pub.begin("Anna", holes=9)
    pub.press("Home", "Leave the game")
    pub.app.queue.join("Anna", 1)
    pub.app.queue.join("Jo", 2)
    pub.press("We are here", "Back", "Language", "Deutsch", "Continue", "Play 3 holes")
    while not pub.app.turns.has_ended_turn:
        pub.screen.session.submit(EndTurn())
    while pub.app.is_at_table:
        pub.app.usher.tick()
    farewell = in_german("Your game is saved. You can continue it on your next turn.")
    assert (spoken(), pub.app.usher.strip.words.text()) == ("en", farewell)


@pytest.mark.parametrize(("name", "called_as"), [("Jo", "Jo"), ("Wanker", "Group 1")])
def test_the_next_group_is_called_aloud_in_the_venues_language_over_a_result_in_another(
    pub, monkeypatch, name, called_as
):
    said = []
    monkeypatch.setattr(Voice, "say", lambda _, words, names=None: said.append((spoken(), words)))
    pub.app.board.equipment.update(caller=True)
    pub.press("Tap to play", "Language", "Deutsch")
    pub.begin("Anna", holes=1)
    pub.app.queue.join(name, 2)
    pub.throw("T6")
    while pub.app.queue.to_answer > 30:
        pub.app.usher.tick()
    assert (spoken(), said[-1]) == ("de", ("en", f"{called_as}, it is your turn"))


def test_a_fault_with_the_displays_is_noted_in_the_venues_language(pub):
    pub.press("Tap to play", "Language", "Deutsch")
    own_the_display(pub, run_nothing)
    assert list(pub.app.notices.unread) == [
        "The displays could not be arranged. This computer has no xrandr command."
    ]


def test_staff_sell_time_and_change_the_queue_in_the_venues_language_and_the_group_keeps_its_own(pub):
    pub.app.offer.venue.update(sells_time=True)
    pub.app.turns.follow_time()
    pub.press("Tap to play", "Language", "Deutsch", "Add time", *"2468", "OK")
    assert pub.window.sheet.accessibleName() == "Start a period"
    pub.press("30 minutes", "Add time", *"2468", "OK", "Stop the time")
    assert pub.window.sheet.accessibleName() == "Stop the time?"
    pub.press("Keep the time")
    for name in ("Ivy", "Jo"):
        pub.app.queue.join(name, 2)
    pub.press("See the queue", "Staff", *"2468", "OK")
    assert pub.window.sheet.accessibleName() == "The queue"
    worded_in = set()
    pub.app.queue.subscribe(lambda: worded_in.add(spoken()))
    pub.press("Remove Ivy")
    assert worded_in == {"de"}
    assert ("Remove Jo" in pub.labels(), spoken()) == (True, "de")
