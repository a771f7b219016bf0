"""The spans of time that leaderboards cover."""

import math
from datetime import datetime, timedelta
from enum import StrEnum

DAY_BEGINS = 6  # o'clock, so that a night out stays in one piece


class Period(StrEnum):
    TONIGHT = "Tonight"
    THIS_MONTH = "This month"
    ALL_TIME = "All time"

    def span(self, now: datetime) -> tuple[float, float]:
        """By the local clock, as timestamps."""
        if self is Period.ALL_TIME:
            return -math.inf, math.inf
        night = (now - timedelta(hours=DAY_BEGINS)).replace(
            hour=DAY_BEGINS, minute=0, second=0, microsecond=0
        )
        start = night if self is Period.TONIGHT else night.replace(day=1)
        return start.timestamp(), (night + timedelta(days=1)).timestamp()
