"""What the players have seen of a character or a place stays in the story.

The one exception mends a slip: hiding it on the evening when they first saw it takes that
evening's lines about it back. Revealing it again that evening, under the same name, restores them.
"""

from playbooks.rules.city import City
from playbooks.rules.record.state import Meeting
from sessions.engine import Facts, Play


def seen_now(city: City, key: str, name: str) -> Facts:
    """The facts of an event that happens in the players' sight."""
    meeting = city.record.meetings.get(key)
    return {"name": name, "since": meeting.since if meeting else 0}


def was_seen(facts: Facts) -> bool:
    return "since" in facts


def is_still_told(city: City, key: str, facts: Facts) -> bool:
    """For facts from `seen_now`."""
    meeting = city.record.meetings.get(key)
    return meeting is None or facts["since"] not in meeting.taken_back


def meet(play: Play[City], key: str, name: str) -> Facts:
    """`again` says that the story has already told of its arrival."""
    tonight, meetings = play.state.story.open_chapter, play.state.record.meetings
    play.depend_on("story/evenings")
    meeting = meetings.get(key)
    if meeting and (meeting.evening, meeting.name) == (tonight, name):
        meeting.taken_back = [since for since in meeting.taken_back if since != meeting.since]
    again = meeting is not None and meeting.since not in meeting.taken_back
    if not again:
        slips = meeting.taken_back if meeting else []
        meetings[key] = Meeting(evening=tonight, since=play.version, name=name, taken_back=slips)
    return seen_now(play.state, key, name) | {"again": again}


def take_back(city: City, key: str) -> None:
    meeting = city.record.meetings.setdefault(key, Meeting(evening=0))
    if meeting.evening == city.story.open_chapter:
        meeting.taken_back = sorted({*meeting.taken_back, meeting.since})


def forget(city: City, key: str) -> None:
    """For one that is removed. What was taken back must stay so."""
    meeting = city.record.meetings.get(key)
    if meeting and not meeting.taken_back:
        del city.record.meetings[key]
