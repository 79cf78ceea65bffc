"""A season small enough to work out by hand. `season_pages.py` has its figures.

 #  day         game            minutes  how it went
 1  2025-11-20  Skull                    an old play: nobody knows who played
 2  2025-12-04  Skull            45      Ana 10, Ben 7, Cyril 4
 3  2026-01-08  Skull            40      Ana 12, Ben 12, Cy 5: a tie for first
 4  2026-01-08  Gray City       180      Ana the MC, Ben the Shadow: no contest
 5  2026-01-08  Golf             20      Ana 30, Cyril 35.5, Ben 41: low wins
 6  2026-03-05  Ghostland        60      Ana, Ben and Cy lose together on Hard
 7  2026-03-05  Ghostland        50      Ana, Ben and Cy win together on Normal
 8  2026-03-12  Ghost & Catsle           Ben (Bard) and Cy (Knight) beat Ana (Ghost)
 9  2026-06-11  Skull, Expert            Gus 15, Ben 9, Ana 3. Gus is a guest
10  2026-06-11  Skull           999      Cy 99, Ana 0: deleted
11  2026-06-18  golf                     Cy 28, Ben 33. From now on it is spelled so
12  2026-12-31  Ghosts                   Ana (South) 2, Ben (North) 0, in Honolulu
13  2027-01-01  Ghosts                   Ana (South) 2, Cy (North) 0, in Auckland, at that instant

Ghosts is played on a real board, whose sides count as no roles.
Cyril is then merged into Cy. W is a win, L a loss, and - no contest:

        2025 | 2026                       | 2027
           2 |  3  4  5  6  7  8  9 11 12 |   13
    Ana    W |  W  -  W  L  W  L  L     W |    W
    Ben    L |  W  -  L  L  W  W  L  L  L |
    Cy     L |  L     L  L  W  W     W    |    L

Who finished ahead of whom, and in which plays:

    Ana of Ben  2, 5, 12       Ben of Ana  8, 9
    Ana of Cy   2, 3, 5, 13    Cy of Ana   8
    Ben of Cy   2, 3           Cy of Ben   5, 11
"""

from datetime import UTC, datetime
from unittest.mock import patch

from django.utils import timezone

from sessions.engine import Standing
from sessions.engine.plays import PlayData
from sessions.services import people, plays
from tests.cast import committed
from tests.groups.club import new_club

NEW_YEAR = datetime(2027, 1, 1, 8, tzinfo=UTC)


def won(name, score=None, role=None):
    return Standing(name=name, score=score, role=role, rank=1, winner=True)


def came(rank, name, score=None, role=None):
    return Standing(name=name, score=score, role=role, rank=rank, winner=False)


def play(number, ended, title, *players, **more):
    at = datetime.fromisoformat(f"{ended}:00Z")
    when = {"ended_at": at, "day": at.date()}
    return PlayData(id=f"play-{number}", title=title, players=list(players), **when, **more)


GHOSTLAND, CATSLE = {"game": "ghostland"}, {"game": "ghost-and-catsle"}
EVENING = {"game": "gray-city", "is_contest": False}
# fmt: off
ENTERED = [
    play(1, "2025-11-20T20", "Skull"),
    play(2, "2025-12-04T20", "Skull", won("Ana", 10), came(2, "Ben", 7), came(3, "Cyril", 4),
         minutes=45),
    play(3, "2026-01-08T17", "Skull", won("Ana", 12), won("Ben", 12), came(3, "Cy", 5), minutes=40),
    play(4, "2026-01-08T21", "Gray City", came(1, "Ana", role="mc"), came(1, "Ben", role="shadow"),
         minutes=180, **EVENING),
    play(5, "2026-01-08T22", "Golf", won("Ana", 30), came(3, "Ben", 41), came(2, "Cyril", 35.5),
         minutes=20),
    play(6, "2026-03-05T20", "Ghostland", came(1, "Ana"), came(1, "Ben"), came(1, "Cy"),
         minutes=60, mode="hard", **GHOSTLAND),
    play(7, "2026-03-05T21", "Ghostland", won("Ana"), won("Ben"), won("Cy"),
         minutes=50, mode="normal", **GHOSTLAND),
    play(8, "2026-03-12T20", "Ghost & Catsle", came(3, "Ana", role="ghost"),
         won("Ben", role="bard"), won("Cy", role="knight"), **CATSLE),
    play(9, "2026-06-11T20", "Skull", won("Gus", 15), came(2, "Ben", 9), came(3, "Ana", 3),
         mode="expert"),
    play(10, "2026-06-11T21", "Skull", won("Cy", 99), came(2, "Ana", 0), minutes=999),
    play(11, "2026-06-18T20", "golf", won("Cy", 28), came(2, "Ben", 33)),
]
# fmt: on


def play_the_season():
    club = new_club("Thursdays")
    for name in ("Ana", "Ben", "Cy", "Gus"):
        people.add(club.row, name, is_guest=name == "Gus")
    with patch.object(timezone, "now", lambda: NEW_YEAR):
        ana_wins_at_ghosts(club, "Cy", "Pacific/Auckland")
        ana_wins_at_ghosts(club, "Ben", "Pacific/Honolulu")
    # Backwards, so that the order of entry is not the order of play.
    for data in reversed(ENTERED):
        plays.save(club.row, data)
    plays.set_deleted(plays.with_uid(club.row, "play-10"), is_deleted=True)
    people.merge(club.row.people.get(name="Cyril"), into=club.row.people.get(name="Cy"))
    return club


def ana_wins_at_ghosts(club, opponent, zone):
    table = club.open("ghosts", {"board": "table", "opponent": opponent}, name="Ana")
    table.do("escape", side="south")
    table.do("next_match")
    browser = table.browser()
    browser.cookies["time_zone"] = zone
    with committed():
        last = {"id": "last", "type": "escape", "side": "south"}
        browser.post(f"/t/{table.code}/commands", last, "application/json")
