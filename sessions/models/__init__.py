from sessions.models.groups import Alias, Group, Lesson, Member, Person, Setup
from sessions.models.log import LogEntry
from sessions.models.past_games import PastGame, Standing
from sessions.models.pictures import Picture
from sessions.models.plays import Participant, PlayRecord, TablePlay
from sessions.models.seats import Credential, Seat, SeatAsk, SeatLink
from sessions.models.table import Table

__all__ = [
    "Alias",
    "Credential",
    "Group",
    "Lesson",
    "LogEntry",
    "Member",
    "Participant",
    "PastGame",
    "Person",
    "Picture",
    "PlayRecord",
    "Seat",
    "SeatAsk",
    "SeatLink",
    "Setup",
    "Standing",
    "Table",
    "TablePlay",
]
