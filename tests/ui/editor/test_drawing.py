"""A new course's hole is 560 by 320 with its corners cut, the tee at [80, 160] and the cup at [460, 160]."""

import random
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from golfdesk.core.darts.editing.reshaping import rectangle
from golfdesk.core.darts.holes.course import Circle, Hole, Line, Polygon
from golfdesk.store.courses.catalogue import load_course
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.local_language import language_for
from golfdesk.wording.language import say_why, set_language, speaking
from golfdesk.wording.names import course_name
from tests.pseudo_language import pseudo_language
from tests.support import SAMPLES, run_golfdesk

A_COURSE = SAMPLES / "format-1" / "course.toml"


def test_a_hole_is_built_by_mouse_saved_reloaded_and_played(author, launch, data_folder):
    author.press("Outline")
    author.click((0, 0), (500, 0), (560, 300), (0, 300), (0, 0))
    author.press("Wall")
    author.drag((200, 0), (230, 100))
    author.press("Wall", "Line")
    author.click((300, 300), (300, 240), (340, 220), (340, 220))
    author.press("Sand")
    author.drag((120, 250), (150, 250))
    author.press("Booster")
    author.click((300, 160))
    author.drag((80, 160), (60, 160))
    author.fill_in("Hole's name", "Shed")
    author.fill_in("Course's name", "Garden")
    author.press("Lower par", "Save")
    drawn = Hole(
        2,
        (60, 160),
        (460, 160),
        Polygon(((0, 0), (500, 0), (560, 300), (0, 300))),
        "Shed",
        (rectangle((200, 0), (230, 100)), Line(((300, 300), (300, 240), (340, 220)), 20)),
        (Circle((120, 250), 30),),
        (Circle((300, 160), 40),),
    )
    assert load_course(data_folder / "courses/garden.golfcourse").holes == (drawn,)

    later = launch()
    later.press("More", "Course editor", "Garden")
    assert later.screen.drawing.hole == drawn
    later.press("Play with friends", "Start game")
    later.throw("T6", "D6", "S6")  # a treble gets there only by the booster
    assert [row.scores for row in later.card.rows] == [(1,), (2,)]


def test_handles_move_add_and_remove_corners_and_resize_circles(author):
    author.click((200, 100))
    author.drag((560, 280), (600, 300))
    author.drag((280, 0), (280, -30))
    author.click((0, 40))
    author.press("Remove this corner")
    assert author.hole.outline.points == (
        (40, 0),
        (280, -30),
        (520, 0),
        (560, 40),
        (600, 300),
        (520, 320),
        (40, 320),
        (0, 280),
    )
    author.press("Sand")
    author.click((300, 200))
    author.drag((340, 200), (370, 200))
    author.drag((300, 200), (250, 220))
    assert author.hole.sand == (Circle((250, 220), 70),)


def test_snap_nudges_and_exact_numbers(author):
    author.drag((80, 160), (103, 177))
    assert author.hole.tee == (100, 180)
    for keys in ("Right", "Right", "Shift+Down"):
        author.key(keys)
    assert author.hole.tee == (120, 179)
    author.press("Snap to the grid")
    author.drag((120, 179), (133, 179))
    assert author.hole.tee == pytest.approx((133, 179), abs=1)
    author.fill_in("x", "71,5\n")
    author.fill_in("y", "1,000")
    assert author.hole.tee[1] == 1000
    author.fill_in("y", "5000000")
    assert author.hole.tee[1] == pytest.approx(179, abs=1)
    assert "y must be a number from −10,000 to 10,000." in author.words()
    author.fill_in("y", "150\n")
    assert author.hole.tee == (71.5, 150)
    author.click((200, 100))
    author.fill_in("Width", "1120\n")
    assert author.hole.outline.points[:3] == ((0, 40), (80, 0), (1040, 0))


def test_copy_and_paste_between_holes(author):
    author.press("Booster")
    author.click((300, 200))
    author.key("Ctrl+C")
    author.key("Ctrl+V")
    author.press("Add hole", "Paste")
    assert [hole.boosters for hole in author.course.holes] == [
        (Circle((300, 200), 40), Circle((320, 180), 40)),
        (Circle((300, 200), 40),),
    ]
    for rubbish in (
        "hello",
        "sand = 3",
        "sand = [{circle = [nan, 0], radius = 1}]",
        "par = {circle = [0, 0], radius = 1}",
    ):
        QApplication.clipboard().setText(rubbish)
        author.press("Paste")
    assert (author.hole.sand, author.hole.par) == ((), 3)


def test_every_change_is_undone_and_redone_in_order(author):
    steps = [
        lambda: author.fill_in("Hole's name", "First"),
        lambda: author.press("Add hole"),
        lambda: author.drag((460, 160), (400, 100)),
        lambda: author.press("Duplicate hole"),
        lambda: author.press("Higher par"),
        lambda: author.press("Move hole earlier"),
        lambda: author.press("Hole 1", "Delete hole"),
        lambda: author.fill_in("Course's name", "Mine"),
    ]
    courses = [author.course]
    for step in steps:
        step()
        courses.append(author.course)
    assert [(hole.par, hole.cup) for hole in author.course.holes] == [(4, (400, 100)), (3, (400, 100))]
    for button, expected in (("Undo", courses[-2::-1]), ("Redo", courses[1:])):
        for course in expected:
            author.press(button)
            assert author.course == course
        assert not author.button(button).isEnabled()


def test_escape_or_an_undo_in_mid_drag_drops_nothing(author):
    author.drag((80, 160), (120, 200), meanwhile=lambda: author.key("Esc"))
    author.press("Sand")
    author.click((300, 200))
    author.drag((300, 200), (350, 200), meanwhile=lambda: author.key("Ctrl+Z"))
    assert (author.hole.tee, author.hole.sand) == ((80, 160), ())


def test_the_wheel_zooms_about_the_pointer_and_the_green_slides(author):
    canvas = author.screen.canvas
    cup, scale = canvas.projection.point((460, 160)), canvas.projection.scale
    none = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(canvas.viewport(), QWheelEvent(cup, cup, QPoint(), QPoint(0, 240), *none))
    assert (canvas.projection.point((460, 160)), canvas.projection.scale) == (
        cup,
        pytest.approx(scale * 1.44),
    )
    before = author.at((460, 160))
    author.drag((400, 100), (300, 100))
    assert author.at((560, 160)).x() == pytest.approx(before.x(), abs=2)
    assert not author.button("Undo").isEnabled()
    author.press("Show the whole hole")
    assert canvas.projection.scale == scale


def test_faults_are_marked_in_the_words_of_course_check(author, tmp_path):
    author.press("Sand", "Polygon")
    author.click((200, 40), (300, 120), (300, 40), (200, 120))
    author.press("Finish shape")
    author.drag((460, 160), (540, 160))
    (path := tmp_path / "faulty.toml").write_text(author.screen.drawing.now.draft.text())
    said = [
        say_why(line.split("hole 1")[1][2:])
        for line in run_golfdesk("course", "check", path).stderr.splitlines()
    ]
    assert len(said) == 2
    assert "\n".join(said) in author.words()
    author.key("Esc")
    assert author.window.grab().toImage().pixelColor(author.at((510, 160))) == theme.FLAG
    assert not author.button("Try it").isEnabled()
    author.press("Save")
    assert "It cannot be saved yet" in author.words()


def test_an_intricate_hole_is_checked_and_drawn_later_and_only_as_it_last_was(author):
    def colour_at(place):
        return author.window.grab().toImage().pixelColor(author.at(place))

    go_on = threading.Event()
    for worker in author.app.workers:
        worker.run(lambda: go_on.wait(30))
    author.press("Snap to the grid")
    posts = tuple(Circle((60 + 7 * n, 40), 2) for n in range(65))
    author.screen.drawing.set_hole(replace(author.hole, walls=posts, sand=(Circle((300, 260), 30),)))
    author.drag((460, 160), (600, 160))
    author.key("Ctrl+Z")
    assert ("Working it out..." in author.words(), author.button("Try it").isEnabled()) == (True, False)
    assert colour_at((300, 260)) != theme.SAND
    go_on.set()
    author.think()
    assert (colour_at((300, 260)), author.button("Try it").isEnabled()) == (theme.SAND, True)
    author.key("Ctrl+Y")
    author.think()
    assert "To fix" in author.words()


def test_the_solver_reports_suggests_a_par_and_warns(author):
    author.drag((460, 160), (260, 160))
    author.wait_for_the_solver()
    assert "At best 1 stroke: 25." in author.words()
    author.press("Use the suggested par, 1")
    assert author.hole.par == 1

    def shade(place):
        return author.window.grab().toImage().pixelColor(author.at(place)).lightness()

    author.press("Colour the hard and easy spots")
    assert shade((325, 205)) > shade((525, 275)) + 20
    author.click((200, 100))
    author.fill_in("Width", "5000\n")
    author.click((260, 160))
    author.fill_in("x", "4000\n")
    assert "Working it out..." in author.words()
    author.wait_for_the_solver()
    assert "Nobody could sink it in the 6 strokes allowed." in author.words()


def test_try_it_plays_the_hole_and_comes_back_leaving_no_record(author):
    author.press("Higher par", "Try it")
    author.throw("T6")
    author.tap("25")
    playback = author.table.playback
    while playback.running:
        playback.next_beat()
    assert "You sank it in 2 strokes." in author.words()
    assert author.button("Undo").isEnabled()
    assert author.app.database.read(lambda sql: sql.execute("SELECT * FROM games").fetchall()) == []


def test_faulty_unsaved_work_is_there_after_a_crash(author, launch):
    author.drag((460, 160), (600, 160))
    later = launch()
    later.press("More", "Course editor", "My course")
    assert later.screen.drawing.hole.cup == (600, 160)
    later.press("Back", "Delete My course", "Delete")
    assert "My course" not in later.labels()


def test_a_copy_exported_and_imported_keeps_its_comments(author, monkeypatch, tmp_path, data_folder):
    for dialog in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(tmp_path / "sent.toml"), ""))
    author.press(
        "Back", "Copy Oche Links", "Higher par", "Move hole later", "Export", "OK", "Back", "Import a course"
    )
    author.think()
    text = (data_folder / "courses/oche-links-copy.golfcourse").read_text("utf-8")
    assert 'if it is the right one.\n[[holes]]\nname = "The Keyhole"\npar = 3' in text


def test_random_drawing_raises_nothing_and_all_undoes(author):
    author.window.resize(1024, 600)  # the smallest window is the quickest to paint
    chance, start = random.Random(5), author.course
    labels = [label for label in author.labels() if label not in ("Back", "Export", "Try it", "Save")]

    def anywhere():
        return author.screen.canvas.projection.place(QPointF(chance.uniform(9, 700), chance.uniform(9, 500)))

    for _ in range(250):
        if (roll := chance.random()) < 0.35:
            [button.click() for button in author.buttons() if button.label == chance.choice(labels)]
        elif roll < 0.85:
            author.click(anywhere()) if roll < 0.6 else author.drag(anywhere(), anywhere())
        else:
            author.key(chance.choice(["Del", "Left", "Return", "N", "W", "S", "O", "Ctrl+C", "Ctrl+V"]))
    assert author.course != start
    while author.screen.drawing.can_undo:
        author.screen.drawing.undo()
    assert author.course == start


def test_a_polygon_under_way_outlasts_a_slide_and_an_undo(author):
    author.press("Booster")
    author.click((300, 250))
    author.press("Sand", "Polygon")
    author.click((200, 40), (300, 40), (350, 90))
    handle, start = author.window.windowHandle(), author.at((200, 200))
    QTest.mousePress(handle, Qt.MouseButton.RightButton, pos=start)
    QTest.mouseMove(handle, start + QPoint(40, 0))
    QTest.mouseRelease(handle, Qt.MouseButton.RightButton, pos=start + QPoint(40, 0))
    assert author.at((200, 200)) == start + QPoint(40, 0)
    author.key("Ctrl+Z")
    author.click((250, 100), (200, 40))
    assert (author.hole.sand, len(author.hole.boosters)) == (
        (Polygon(((200, 40), (300, 40), (250, 100))),),
        1,
    )
    author.press("Try it", "Back")
    assert author.at((200, 200)) == start + QPoint(40, 0)


def test_the_bin_takes_the_whole_shape_and_redo_shows_the_hole_that_it_changes(author):
    author.press("Add hole", "Wall")
    author.drag((200, 40), (300, 100))
    author.drag((300, 100), (320, 120))
    author.press("Delete", "Hole 1", "Undo", "Redo")
    assert (author.screen.drawing.now.number, author.hole.walls) == (1, ())


def test_every_tool_has_a_hint_of_its_own_for_each_form(author):
    forms = [author.button(form) for form in ("Circle", "Box", "Polygon", "Line")]
    hints = set()
    for tool in ("Wall", "Water", "Sand", "Booster", "Outline"):
        author.button(tool).click()
        for form in forms:
            form.click()
            hints |= {words for words in author.words() if tool.lower() in words}
    assert len(hints) == 20


def test_a_double_click_on_save_only_saves(author):
    save = author.button("Save")
    author.double_click(save, save.rect().center())
    assert "Play with friends" in author.labels()


def test_a_fault_is_not_remembered_in_an_earlier_language(author):
    author.drag((460, 160), (600, 160))
    [in_english] = [words for words in author.words() if words.startswith("The cup at")]
    author.press("Back")
    with speaking(pseudo_language()):
        author.press("My course")
        assert in_english not in author.words()
        assert any("[600, 160]" in words for words in author.words())


def test_a_german_reads_and_types_a_decimal_comma(author):
    author.drag((80, 160), (103, 177))
    set_language(language_for("de"))
    for typed, number, shown in (
        ("71,125", 71.125, "71,125"),
        ("71.5", 71.5, "71,5"),
        ("1.000", 1000, "1000"),
    ):
        author.fill_in("x", f"{typed}\n")
        assert author.hole.tee[0] == number
        assert shown in [field.text() for field in author.window.findChildren(QLineEdit)]


def test_a_given_name_is_shown_in_the_language_and_a_typed_one_as_typed(author):
    def fields():
        return [field.text() for field in author.window.findChildren(QLineEdit)]

    set_language(language_for("nl"))
    author.screen.drawing.set_hole(replace(author.hole, name="Fox's Garden"))
    assert "Vossentuin" in fields()
    assert author.hole.name == "Fox's Garden"
    author.fill_in("Hole's name", "Fox's Garden 2")  # which passes through a name that has a translation
    assert author.hole.name == "Fox's Garden 2"
    author.screen.drawing.rename("Hazel Wood")
    assert course_name("Hazel Wood") in set(fields()) - {"Hazel Wood"}
    author.fill_in("Course's name", "Hazel Wood II")
    assert author.screen.drawing.now.draft.name == "Hazel Wood II"
