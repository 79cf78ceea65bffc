from sessions.models.log import LogEntry
from sessions.models.past_games import PastGame, Standing
from sessions.models.pictures import Picture
from sessions.models.seats import Credential, Seat, SeatAsk, SeatLink
from sessions.models.table import Table

__all__ = [
    "Credential",
    "LogEntry",
    "PastGame",
    "Picture",
    "Seat",
    "SeatAsk",
    "SeatLink",
    "Standing",
    "Table",
]
