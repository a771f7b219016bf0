"""A course as its author drew it. x grows to the right and y upwards."""

from dataclasses import dataclass

from golfdesk.core.words import counted

Point = tuple[float, float]

CUP_RADIUS = 30.0
SHAPE_LISTS = {"walls": "wall", "sand": "sand", "boosters": "booster"}  # a hole's, and a word for one of each
TOLERANCE = 1e-6  # distances closer than this are equal


@dataclass(frozen=True)
class Polygon:
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Circle:
    centre: Point
    radius: float


@dataclass(frozen=True)
class Line:
    points: tuple[Point, ...]
    width: float


Shape = Polygon | Circle | Line


@dataclass(frozen=True)
class Hole:
    par: int
    tee: Point
    cup: Point
    outline: Shape
    name: str = ""
    walls: tuple[Shape, ...] = ()
    sand: tuple[Shape, ...] = ()
    boosters: tuple[Shape, ...] = ()


@dataclass(frozen=True)
class Course:
    name: str
    holes: tuple[Hole, ...]

    def summary(self, holes: int | None = None) -> str:
        """Of the whole course, or of its first few holes."""
        pars = [hole.par for hole in self.holes[:holes]]
        return f"{counted(len(pars), 'hole')}, par {sum(pars)}"
