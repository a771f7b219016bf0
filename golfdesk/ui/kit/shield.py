"""Keeps exceptions out of Qt.

When a method that Qt has called raises, PySide can leave the error pending while Qt carries on, and the
next call into Python may then crash the process.
"""

import sys
from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any


class Shielded:
    """Mix into a Qt class. Whatever its Qt overrides raise, and its subclasses', goes to sys.excepthook."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        qt_class = next(base for base in cls.__mro__ if base.__module__.startswith("PySide6"))
        for name, method in list(vars(cls).items()):
            if isinstance(method, FunctionType) and not name.startswith("_") and hasattr(qt_class, name):
                setattr(cls, name, _shielded(method, getattr(qt_class, name)))


def _shielded(method: FunctionType, inherited: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def override(*arguments: Any) -> Any:
        try:
            return method(*arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
        return None if method.__annotations__["return"] is None else inherited(*arguments)

    return override
