"""Saving courses: nothing of the author's is lost, and nothing else is touched."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golfdesk.core.darts.holes.course import Circle, Hole, Line, Polygon
from golfdesk.store.courses.catalogue import BUNDLED, bundled_file, catalogue, load_course, parse_course
from golfdesk.store.courses.draft import Draft, DraftHole, Project
from golfdesk.store.courses.folder import CourseFolder
from golfdesk.store.files import BadFile
from golfdesk.ui.kit.local_language import language_for
from golfdesk.wording.language import speaking
from tests.support import ROOT, SAMPLES

WRITTEN = """# By hand
format = 1
name = "No # comment"  # of the name

# About the first
[[holes]]
par = 3  # kind
tee = [60, 80]
cup = [520, 80]
outline = { polygon = [
    [0, 0],  # the corner by the gate
    [600, 0], [600, 320], [0, 320],
] }
walls = [
    { circle = [200, 200], radius = 20 },  # the post
    # the shed
    { line = [[300, 0], [300, 170]], width = 24 },  # tall
]
boosters = []

# About the second
[[holes]]
par = 2
tee = [0, 0]
cup = [100, 0]

[holes.outline]  # round
circle = [0, 0]
radius = 200

[[holes.sand]]  # the pit
circle = [0, 100]
radius = 30
# The end
"""
INLINE = """format = 1 # one
name = "Inline"
holes = [ # two
  { par = 2, tee = [0, 0], cup = [99, 0], outline = { circle = [0, 0], radius = 200 } }, # three
]
"""
DOTTED = """format = 1
name = "Dotted"
[[holes]]
par = 2
tee = [0, 0]
cup = [99, 0]
outline.circle = [0, 0] # middle
outline.radius = 300
"""


def draft_of(text):
    return Draft.of(parse_course(text, ""), text)


def changed(draft, number, **fields):
    holes = list(draft.holes)
    holes[number] = replace(holes[number], hole=replace(holes[number].hole, **fields))
    return replace(draft, holes=tuple(holes))


def comments(text):
    return sorted(line.rpartition("# ")[2] for line in text.splitlines() if "# " in line)


@pytest.fixture
def folder(data_folder):
    return CourseFolder(data_folder)


@pytest.mark.parametrize(
    "text", [WRITTEN, *(bundled_file(stem).read_text("utf-8") for stem in BUNDLED)], ids=["written", *BUNDLED]
)
def test_an_unchanged_course_is_written_as_it_was_read(text):
    assert draft_of(text).text() == text


@pytest.mark.parametrize("radius", ["", ", radius = 24"])
def test_defaults_stay_spelled_out_or_left_out(radius):
    text = bundled_file("smugglers-cove").read_text("utf-8").replace('"seaside"', '"parkland"')
    text = text.replace("to = [470, 185]", f"to = [470, 185]{radius}")
    assert draft_of(text).text() == text


def test_a_change_touches_only_its_own_words():
    draft = changed(
        draft_of(WRITTEN), 0, par=4, walls=(Circle((210, 200), 20), Line(((300, 0), (300, 170)), 24))
    )
    assert draft.text() == WRITTEN.replace("par = 3", "par = 4").replace("[200, 200]", "[210, 200]")


def test_comments_follow_their_hole_and_never_pass_to_another_wall():
    draft = draft_of(WRITTEN)
    draft = changed(draft, 0, walls=draft.holes[0].hole.walls[1:])
    text = replace(draft, holes=draft.holes[::-1]).text()
    assert "# About the second\n[[holes]]\npar = 2" in text
    assert "# the post\n# the shed\n# tall\n# About the first\n[[holes]]" in text
    assert text.index("the pit") < text.index("About the first")


POSTS = st.builds(Circle, st.tuples(st.integers(-60, 40), st.integers(150, 190)), st.sampled_from([5, 7.5]))
SHAPES = st.lists(POSTS | st.just(Line(((1, 160), (9, 170)), 4)), max_size=4).map(tuple)


@given(
    st.sampled_from([WRITTEN, INLINE, DOTTED]),
    st.integers(0, 1),
    SHAPES,
    SHAPES,
    st.booleans(),
    st.text(st.characters(categories="LNPS"), min_size=1),
)
def test_whatever_is_changed_it_reads_back_with_every_comment(text, number, walls, sand, reshaped, name):
    draft = draft_of(text)
    outline = {}
    if reshaped:
        outline = {
            "outline": Polygon((*((n * 40 - 300, -200 - n % 2) for n in range(24)), (620, 400), (-300, 400)))
        }
    draft = changed(draft, number % len(draft.holes), walls=walls, sand=sand, name=name, **outline)
    assert parse_course(draft.text(), "") == draft.course
    assert set(comments(text)) <= set(comments(draft.text()))


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Café Links", "cafe-links.golfcourse"),
        ("../../etc/passwd", "etc-passwd.golfcourse"),
        ("C:\\Windows\\x", "c-windows-x.golfcourse"),
        ("NUL", "nul-course.golfcourse"),
        ("李娜 🎯", "李娜.golfcourse"),
        ("Майский Кубок", "майский-кубок.golfcourse"),
        ("हिन्दी कप", "हिन्दी-कप.golfcourse"),
        ("한국 ゴルフ", "한국-ゴルフ.golfcourse"),
        ("Łódź ❤️", "łodz.golfcourse"),
        ("🎯", "course.golfcourse"),
        ("w" * 300, f"{'w' * 40}.golfcourse"),
    ],
)
def test_a_name_cannot_steer_its_file(folder, data_folder, name, file):
    first, second = (folder.save(Project(Draft(each))) for each in (name, f"{name}!"))
    assert (first, second.parent, second.stem) == (
        data_folder / "courses" / file,
        first.parent,
        f"{first.stem}-2",
    )
    assert load_course(first).name == name


def test_a_bundled_course_is_never_written_over(folder, monkeypatch, tmp_path):
    original = bundled_file("standard").read_bytes()
    (own := tmp_path / "courses/standard.toml").parent.mkdir()
    own.write_bytes(original)
    monkeypatch.setattr(
        "golfdesk.store.courses.catalogue.bundled_file",
        lambda stem: (
            tmp_path / f"courses/{stem}.toml" if stem == "standard" else ROOT / f"courses/{stem}.toml"
        ),
    )
    in_a_checkout = CourseFolder(tmp_path)
    project = in_a_checkout.open(own)
    project.draft = replace(project.draft, name="Mine")
    assert in_a_checkout.save(project).name == "mine.golfcourse"
    assert own.read_bytes() == original


def test_a_file_that_was_changed_meanwhile_is_left_alone(folder):
    path = folder.save(project := folder.new())
    project.draft = changed(project.draft, 0, par=5)
    assert folder.save(project) == path
    path.write_text(by_hand := path.read_text() + "# mine\n")
    assert folder.save(project) != path
    assert path.read_text() == by_hand


def test_faulty_work_cannot_be_saved_but_is_kept(folder, data_folder):
    bow_tie = Polygon(((0, 0), (50, 50), (50, 0), (0, 50)))
    project = Project(
        changed(draft_of(WRITTEN), 0, walls=(bow_tie, Line(((1, 1), (1, 1)), 5)), cup=(99_999, 0))
    )
    folder.keep(project)
    with pytest.raises(BadFile, match="hole 1, wall 1: the polygon crosses itself"):
        folder.save(project)
    (data_folder / "drafts/torn.json").write_text('{"format": 1')
    projects, [reject] = CourseFolder(data_folder).unsaved()
    assert (projects, "torn.json" in str(reject)) == ([project], True)
    assert catalogue(data_folder).files == {}


def test_importing_keeps_the_text_once_and_a_bad_file_changes_nothing(folder, data_folder, tmp_path):
    (path := tmp_path / "theirs.toml").write_text(WRITTEN.replace("par = 2", "par = 9"))
    with pytest.raises(BadFile, match="hole 2: par must be"):
        folder.import_course(path)
    assert not data_folder.exists()
    path.write_text(WRITTEN, encoding="utf-16", newline="\r\n")
    for _ in range(2):
        folder.import_course(path)
    assert [each.read_bytes() for each in (data_folder / "courses").iterdir()] == [WRITTEN.encode()]


def test_the_frozen_sample_of_unsaved_work():
    [project], rejects = CourseFolder(SAMPLES / "format-2").unsaved()
    assert (rejects, project.file, project.draft.name) == ([], "old.toml", "Half done")
    assert project.draft.holes == (
        DraftHole(
            Hole(
                3,
                (80, 160),
                (460, 160),
                Circle((0, 0), 9),
                "Odd",
                (Line(((1, 1), (1, 1)), 5),),
                (Polygon(((0, 0), (1, 1))),),
            ),
            "# Kept\n",
        ),
    )


def test_no_course_is_saved_under_the_name_by_which_another_is_shown(folder):
    with speaking(language_for("de")), pytest.raises(BadFile, match="Dartpark"):
        folder.save(Project(Draft("Dartpark")))
    assert folder.save(Project(Draft("Dartpark"))).exists()


def test_no_course_is_saved_that_would_be_shown_under_the_name_of_another(folder):
    with speaking(language_for("de")):
        folder.save(Project(Draft("Haselwald")))
        with pytest.raises(BadFile, match="Hazel Wood"):
            folder.save(Project(Draft("Hazel Wood")))


def test_no_two_courses_get_one_name(folder, tmp_path):
    with pytest.raises(BadFile, match='already a course called "half pint"'):
        folder.save(Project(Draft("half pint")))
    names = []
    for text in (WRITTEN, f"{WRITTEN}# more\n", f"{WRITTEN}# more\n"):
        (path := tmp_path / "theirs.toml").write_text(text)
        names.append(folder.import_course(path).name)
    assert names == ["No # comment", "No # comment 2", "No # comment 2"]


def test_an_edited_toml_course_stays_one_course_in_its_own_file(folder, data_folder):
    (path := data_folder / "courses/old.toml").parent.mkdir(parents=True)
    path.write_text(WRITTEN, "utf-8")
    project = folder.open(path)
    project.draft = replace(changed(project.draft, 0, par=5), name="Renamed")
    folder.save(project)
    assert catalogue(data_folder).files == {path: project.draft.course}


def test_only_a_true_copy_of_a_days_course_keeps_its_name(tmp_path):
    true_copy = SAMPLES / "daily" / "2027-01-08.toml"
    (tmp_path / "courses").mkdir()
    (tmp_path / "courses" / "copy.toml").write_bytes(true_copy.read_bytes())
    mine = bundled_file("half-pint").read_text(encoding="utf-8").replace("Half Pint", "Daily 2027-01-08")
    (tmp_path / "courses" / "mine.toml").write_text(mine, encoding="utf-8")
    names = [course.name for course in catalogue(tmp_path).files.values()]
    assert names == ["Daily 2027-01-08", "Daily 2027-01-08 (2)"]
