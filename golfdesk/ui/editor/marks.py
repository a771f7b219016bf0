"""A hole's faults, and the parts that they are about."""

from dataclasses import dataclass, replace
from functools import lru_cache

from golfdesk.core.darts.course import Hole
from golfdesk.core.darts.parts import CUP, TEE, Part, drawable, parts_of
from golfdesk.store.course_format import faults_of


@dataclass(frozen=True)
class Mark:
    words: str
    part: Part | None


def bare(hole: Hole) -> Hole:
    """Only what a ball could feel, so that a new name or par costs no fresh drawing or solving."""
    return replace(hole, name="", par=1)


def marks_on(hole: Hole) -> tuple[Mark, ...]:
    return _marks_on(bare(hole))


def to_paint(hole: Hole) -> Hole:
    """A hole with no faults is spared the search for shapes that cannot be drawn."""
    return drawable(hole) if marks_on(hole) else hole


@lru_cache(maxsize=64)
def _marks_on(hole: Hole) -> tuple[Mark, ...]:
    faults = faults_of(hole)
    named = {str(part): part for part in parts_of(hole)} if faults else {}

    def subject(words: str) -> Part | None:
        ends = (end for word in words.split() for end in (TEE, CUP) if word.strip(";") == end.kind)
        return named.get(words.partition(":")[0]) or next(ends, None)

    return tuple(Mark(words, subject(words)) for words in faults)
