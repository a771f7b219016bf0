"""The editor's unsaved work as JSON. Unlike a course file, it is read whatever faults its holes have."""

from pathlib import Path
from typing import Any, Literal

import msgspec

from golfdesk.core.darts.course import SHAPE_LISTS, Circle, Hole, Line, Point, Polygon, Shape
from golfdesk.store.course_format import write_hole
from golfdesk.store.draft import Draft, DraftHole, Project
from golfdesk.store.files import BadFile, read_text

_MOST_MEGABYTES = 50


class _Unsaved(msgspec.Struct):
    format: Literal[1]
    file: str
    digest: str
    name: str
    head: str
    holes: list[tuple[dict[str, Any], str]]  # each as a course's table, and its source


def write_unsaved(project: Project) -> bytes:
    draft = project.draft
    holes = [(write_hole(each.hole), each.source) for each in draft.holes]
    return msgspec.json.encode(_Unsaved(1, project.file, project.digest, draft.name, draft.head, holes))


def read_unsaved(path: Path) -> Project:
    try:
        unsaved = msgspec.json.decode(read_text(path, _MOST_MEGABYTES), type=_Unsaved)
        first, *others = (DraftHole(_unchecked_hole(table), source) for table, source in unsaved.holes)
    except (msgspec.MsgspecError, KeyError, TypeError, ValueError):
        raise BadFile(path, ["this unsaved work is damaged, or is from a newer golfdesk"]) from None
    return Project(
        Draft(unsaved.name, (first, *others), unsaved.head), unsaved.file, unsaved.digest, path.stem
    )


def _unchecked_hole(table: dict[str, Any]) -> Hole:
    figures = [table["par"], table["tee"], table["cup"], table.get("name", "")]
    par, tee, cup, name = msgspec.convert(figures, tuple[int, Point, Point, str])
    lists = {kind: tuple(map(_unchecked_shape, table.get(kind, []))) for kind in SHAPE_LISTS}
    return Hole(par, tee, cup, _unchecked_shape(table["outline"]), name, **lists)


def _unchecked_shape(table: dict[str, Any]) -> Shape:
    if "circle" in table:
        return msgspec.convert({"centre": table["circle"], **table}, Circle)
    if "line" in table:
        return msgspec.convert({"points": table["line"], **table}, Line)
    return msgspec.convert({"points": table["polygon"]}, Polygon)
