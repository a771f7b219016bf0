"""A course to and from the tables that course files and game records both hold."""

from typing import Annotated, Any

from msgspec import Meta

from golfdesk.core.darts.check import hole_faults, shape_fault
from golfdesk.core.darts.course import SHAPE_LISTS, Circle, Course, Hole, Line, Point, Polygon, Shape
from golfdesk.core.names import is_one_line
from golfdesk.core.words import quoted
from golfdesk.store.fields import COORDINATE_LIMIT, FORMAT_VERSION, POSITION, Fields, Position, open_document

MAX_HOLES = 18
MAX_POINTS = 2_000

_Par = Annotated[int, Meta(ge=1, le=6)]
_Size = Annotated[float, Meta(ge=-2 * COORDINATE_LIMIT, le=2 * COORDINATE_LIMIT)]
_SIZE = f"a finite number up to {2 * COORDINATE_LIMIT:,}"
_SHAPE = "a shape, like { circle = [400, 280], radius = 45 }"
_SHAPE_KEYS = {"polygon": ("polygon",), "circle": ("circle", "radius"), "line": ("line", "width")}
_HOLE_KEYS = ("name", "par", "tee", "cup", "outline", *SHAPE_LISTS)


def read_course(table: object, faults: list[str], place: str = "") -> Course | None:
    """The course, or None with every fault added to `faults`."""
    fields = open_document(table, ("format", "name", "holes"), faults, place)
    if fields is None:
        return None
    name = _read_name(fields, fields.take("name", str, "text in quotes"))
    if name is not None and not name:
        fields.fault("name cannot be empty")
    tables = fields.take("holes", list, f"1 to {MAX_HOLES} [[holes]] tables")
    if tables is None:
        return None
    if not 1 <= len(tables) <= MAX_HOLES:
        fields.fault(f"a course has 1 to {MAX_HOLES} holes, not {len(tables)}")
        return None
    holes = [_read_hole(fields.within(f"hole {n}", hole, _HOLE_KEYS)) for n, hole in enumerate(tables, 1)]
    return Course(name, tuple(filter(None, holes))) if name and fields.sound else None


def faults_of(hole: Hole) -> list[str]:
    """In the words that its file would get."""
    faults: list[str] = []
    _read_hole(Fields(write_hole(hole), _HOLE_KEYS, faults))
    return faults


def read_shape(table: object) -> Shape | None:
    return _read_shape(Fields({}, (), []), "", table)


def _read_name(fields: Fields, name: str | None) -> str | None:
    if name and not is_one_line(name):
        fields.fault(f"the name {quoted(name)} holds a line break or a control character")
    return name and name.strip()


def _read_hole(fields: Fields) -> Hole | None:
    name = _read_name(fields, fields.take("name", str, "text in quotes", "")) or ""
    par = fields.take("par", _Par, "a whole number from 1 to 6")
    tee = fields.take("tee", Position, POSITION)
    cup = fields.take("cup", Position, POSITION)
    outline_table = fields.take("outline", dict, _SHAPE)
    tables = {key: fields.take(key, list, "a list of shapes in [ ]", []) for key in SHAPE_LISTS}

    points = sum(map(_point_count, [outline_table, *(shape for key in tables for shape in tables[key])]))
    if points > MAX_POINTS:
        fields.fault(f"{points:,} points is over the limit of {MAX_POINTS:,} a hole")
        return None
    outline = None if outline_table is None else _read_shape(fields, "outline", outline_table)
    walls, sand, boosters = (
        tuple(filter(None, [_read_shape(fields, f"{word} {n}", t) for n, t in enumerate(tables[key], 1)]))
        for key, word in SHAPE_LISTS.items()
    )
    if not (tee and cup and outline):
        return None
    # Checked with whatever could be read, so that one slip does not hide the hole's other faults.
    hole = Hole(par or 0, tee, cup, outline, name, walls, sand, boosters)
    for fault in hole_faults(hole):
        fields.fault(fault)
    return hole


def _point_count(table: object) -> int:
    points = table.get("polygon") or table.get("line") if isinstance(table, dict) else None
    return len(points) if isinstance(points, list) else 1


def _read_shape(hole: Fields, place: str, table: object) -> Shape | None:
    kinds = [kind for kind in _SHAPE_KEYS if isinstance(table, dict) and kind in table]
    if len(kinds) != 1:
        fields = hole.within(place, table, [key for keys in _SHAPE_KEYS.values() for key in keys])
        if fields.sound:
            fields.fault("a shape needs just one of polygon, circle and line")
        return None
    fields = hole.within(place, table, _SHAPE_KEYS[kinds[0]])
    shape: Shape
    if "circle" in fields:
        shape = Circle(fields.take("circle", Position, POSITION), fields.take("radius", _Size, _SIZE))
    elif "line" in fields:
        shape = Line(_read_points(fields, "line"), fields.take("width", _Size, _SIZE))
    else:
        shape = Polygon(_read_points(fields, "polygon"))
    if fields.sound and (fault := shape_fault(shape)):
        fields.fault(f"the {kinds[0]} {fault}")
    return shape if fields.sound else None


def _read_points(fields: Fields, key: str) -> tuple[Point, ...]:
    entries = fields.take(key, list, "a list of points, like [[0, 0], [640, 0]]", [])
    points = [fields.convert(f"point {n}", entry, Position, POSITION) for n, entry in enumerate(entries, 1)]
    # Rounded far below the rules' tolerance: an edge that is 1e-300 long has no direction to work with.
    return tuple((round(x, 9), round(y, 9)) for x, y in filter(None, points))


def write_course(course: Course) -> dict[str, Any]:
    return {"format": FORMAT_VERSION, "name": course.name, "holes": list(map(write_hole, course.holes))}


def write_hole(hole: Hole) -> dict[str, Any]:
    table = {
        "name": hole.name,
        "par": hole.par,
        "tee": write_point(hole.tee),
        "cup": write_point(hole.cup),
        "outline": write_shape(hole.outline),
        **{key: list(map(write_shape, getattr(hole, key))) for key in SHAPE_LISTS},
    }
    return {key: value for key, value in table.items() if value}


def write_shape(shape: Shape) -> dict[str, Any]:
    match shape:
        case Polygon(points):
            return {"polygon": list(map(write_point, points))}
        case Circle(centre, radius):
            return {"circle": write_point(centre), "radius": _plain(radius)}
        case Line(points, width):
            return {"line": list(map(write_point, points)), "width": _plain(width)}


def write_point(point: Point) -> list[float]:
    return list(map(_plain, point))


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number
