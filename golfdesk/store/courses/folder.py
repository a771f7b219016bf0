"""Keeps the editor's files: the user's courses, and the work on them that is not yet saved."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from golfdesk.core.darts.holes.course import Course
from golfdesk.core.names import name_key
from golfdesk.core.words import quoted
from golfdesk.store.courses.catalogue import (
    MAX_MEGABYTES,
    bundled_courses,
    bundled_file,
    catalogue,
    checked_course,
    is_bundled,
    parse_course,
    user_courses_folder,
)
from golfdesk.store.courses.draft import Draft, Project
from golfdesk.store.courses.draft_format import read_unsaved, write_unsaved
from golfdesk.store.file_names import file_stem, unused_path
from golfdesk.store.file_types import COURSE_SUFFIX
from golfdesk.store.files import MEGABYTE, BadFile, make_folder, read_text, write_bytes, write_text
from golfdesk.wording.language import tr
from golfdesk.wording.names import course_name


class CourseFolder:
    """Each method raises BadFile if a file cannot be read or written, or a course has faults."""

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder
        self._courses = user_courses_folder(data_folder)
        self._drafts = data_folder / "drafts"

    def new(self) -> Project:
        return Project(Draft(self._unused_name(tr("My course"))))

    def open(self, path: Path) -> Project:
        text = read_text(path, MAX_MEGABYTES)
        return Project(Draft.of(parse_course(text, path), text), path.name, _digest(text))

    def copy_of(self, path: Path) -> Project:
        draft = self.open(path).draft
        name = tr("{course} copy", course=course_name(draft.name))
        return Project(replace(draft, name=self._unused_name(name)))

    def save(self, project: Project) -> Path:
        """Save a course in the file that it came from, or in a new one if that has changed meanwhile."""
        text = checked_text(project.draft)
        name = project.draft.course.name
        path = self._courses / Path(project.file).name
        found = catalogue(self._data_folder)
        # The setup screen and the kiosk know a course by its name.
        others = [course for course in found.courses if course is not found.files.get(path)]
        if _keys_of(name) & _taken_names(others):
            raise BadFile(
                name,
                [
                    tr(
                        "there is already a course called {name}; give this one another name",
                        name=quoted(name),
                    )
                ],
            )
        if not self._is_as_it_was(path, project.digest):
            path = unused_path(self._courses, file_stem(name, "course"), COURSE_SUFFIX)
        make_folder(self._courses)
        write_text(path, text)
        checked_course(path)  # so that it is on offer at once
        project.file, project.digest = path.name, _digest(text)
        self.discard(project)
        return path

    def import_course(self, path: Path) -> Course:
        """Import a course, unless the very same is there already. A name that is taken gains a number."""
        draft = self.open(path).draft
        on_file = {bundled_file(stem): course for stem, course in bundled_courses().items()}
        for there, known in (on_file | catalogue(self._data_folder).files).items():
            if known.name.startswith(draft.name):
                as_imported = replace(draft, name=known.name)
                if as_imported.text() == self.open(there).draft.text():
                    return known
        name = self._unused_name(draft.name, or_unsaved=False)
        project = Project(replace(draft, name=name))
        self.save(project)
        return project.draft.course

    def add(self, course: Course, source: Path | None = None) -> Course:
        """Save a course, unless its holes are there already. A taken name gains a number.

        If the file that it came from still holds it, that file's comments and layout are kept.
        """
        if known := catalogue(self._data_folder).with_holes_of(course):
            return known
        draft = Draft.drawn(course)
        with suppress(BadFile):
            if source and (written := self.open(source).draft).course == course:
                draft = written
        draft = replace(draft, name=self._unused_name(course.name, or_unsaved=False))
        self.save(Project(draft))
        return draft.course

    def delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise BadFile(path, [tr("cannot be deleted: {cause}", cause=error.strerror)]) from None

    def keep(self, project: Project) -> None:
        """Keep a project as unsaved work, however faulty it is."""
        make_folder(self._drafts)
        write_bytes(self._drafts / f"{project.key}.json", write_unsaved(project))

    def discard(self, project: Project) -> None:
        with suppress(OSError):
            (self._drafts / f"{project.key}.json").unlink()

    def unsaved(self) -> tuple[list[Project], list[BadFile]]:
        """Return the unsaved work, newest first, and the files of it that cannot be read."""
        projects, rejects = [], []
        with suppress(OSError):
            for path in sorted(self._drafts.glob("*.json"), key=lambda path: -path.stat().st_mtime):
                try:
                    projects.append(read_unsaved(path))
                except BadFile as reject:
                    rejects.append(reject)
        return projects, rejects

    def _is_as_it_was(self, path: Path, digest: str) -> bool:
        with suppress(BadFile):
            return not is_bundled(path) and _digest(read_text(path, MAX_MEGABYTES)) == digest
        return False

    def _unused_name(self, wanted: str, *, or_unsaved: bool = True) -> str:
        unsaved = [each.draft.course for each in self.unsaved()[0]] if or_unsaved else []
        # For a new draft a guess will do, since saving it checks the name.
        courses = [*catalogue(self._data_folder, wait=not or_unsaved).courses, *unsaved]
        taken = _taken_names(courses)
        names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
        return next(name for name in names if not _keys_of(name) & taken)


def checked_text(draft: Draft) -> str:
    """Return a draft's text. Raises BadFile unless it would open again."""
    text = draft.text()
    if len(text.encode()) > MAX_MEGABYTES * MEGABYTE:
        raise BadFile(
            draft.name, [tr("the file would be larger than the limit of {limit} MB", limit=MAX_MEGABYTES)]
        )
    parse_course(text, draft.name)
    return text


def _taken_names(courses: list[Course]) -> set[str]:
    return {key for course in courses for key in _keys_of(course.name)}


def _keys_of(name: str) -> set[str]:
    """Return the keys of a course's name, both as it is stored and as it is shown."""
    return {name_key(name), name_key(course_name(name))}


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
