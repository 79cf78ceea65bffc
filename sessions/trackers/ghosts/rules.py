"""The commands and checks that two phones and a real board share."""

from pydantic import Field

from sessions.engine import (
    AgainstTheRules,
    Command,
    Facts,
    NotYours,
    Play,
    Reader,
    filled,
    msg,
    msg_in,
)

from .board import Side, other
from .endings import followed_by_win, win_facts
from .names import player_fact, with_names
from .state import MOST_MATCHES, Ending, Match, Series

# The guesses are left out, so that a refused undo cannot reveal that someone has guessed.
MATCH_PATHS = (
    "past",
    "match/declared",
    "match/tally",
    "match/blue",
    "match/moves",
    "match/replay_offered_by",
)
ALL_IS_REVEALED = msg("The colours have been revealed, so it cannot be undone.")


def own_side(play: Play[Series]) -> Side:
    side = play.state.side_of(play.seat.id)
    if side is None:
        raise NotYours(msg("You are watching: only the two players can do that."))
    return side


def check_game_is_on(series: Series) -> None:
    if series.winner:
        raise AgainstTheRules(msg("The game is over."))


def check_match_is_on(series: Series) -> None:
    check_game_is_on(series)
    if series.match.ending:
        raise AgainstTheRules(msg("This match is over. Start the next one."))


def check_play_has_begun(series: Series) -> None:
    check_match_is_on(series)
    if series.on_phones and not series.match.is_set_up:
        raise AgainstTheRules(msg("Both players must set up their ghosts first."))


def declare(play: Play[Series], ending: Ending) -> None:
    play.state.match.declared = ending
    play.state.match.replay_offered_by = None


def reveal(play: Play[Series]) -> None:
    play.state.match.hidden = None
    play.make_final(ALL_IS_REVEALED)


class GhostsCommand(Command[Series]):
    """On two phones it is for the two players. Beside a real board, any seat may send it."""

    def authorise(self, play: Play[Series]) -> None:
        if play.state.on_phones:
            own_side(play)

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Series]) -> str | None:
        facts = with_names(facts)
        return followed_by_win(filled(cls.says, facts), facts)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Series]) -> str:
        return filled(cls.label, with_names(facts))


class Resign(GhostsCommand):
    """Give up this match. On two phones the colours stay hidden, so that it can be undone."""

    says = msg("{name} resigned")
    label = msg("{name} resigned")

    side: Side | None = Field(None, description="Who resigns, on a real board. By default, you.")

    def apply(self, play: Play[Series]) -> Facts:
        side = self.side or own_side(play)
        if play.state.on_phones and side != own_side(play):
            raise NotYours(msg("You cannot resign for your opponent."))
        check_play_has_begun(play.state)
        play.depend_on(*MATCH_PATHS)
        declare(play, Ending(winner=other(side), how="resigned"))
        if play.state.on_phones:
            play.depend_on("seats")
            play.state.match.hidden = "for_now"
        return {"name": player_fact(play, side), **win_facts(play)}


class AgreeReplay(GhostsCommand):
    """Call this match off, to play it again. On two phones, both players must send it."""

    label = msg("Replay the match")

    def apply(self, play: Play[Series]) -> Facts:
        series, match = play.state, play.state.match
        check_play_has_begun(series)
        if len(series.past) >= MOST_MATCHES - series.settings.best_of:
            raise AgainstTheRules(msg("This game has had all the replays that it can hold."))
        play.depend_on(*MATCH_PATHS)
        if series.on_phones and match.replay_offered_by == own_side(play):
            raise AgainstTheRules(msg("You have already offered. It is up to your opponent."))
        if series.on_phones and match.replay_offered_by is None:
            match.replay_offered_by = own_side(play)
            return {"agreed": False}
        declare(play, Ending(winner=None, how="replayed"))
        if series.on_phones:
            reveal(play)
        return {"agreed": True}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Series]) -> str:
        if facts["agreed"]:
            return msg("{who} agreed to replay the match", who=facts["who"])
        return msg("{who} offered to replay the match", who=facts["who"])


class DeclineReplay(GhostsCommand):
    """Turn down an offer to replay the match, or withdraw your own. A move does so too."""

    says = msg("{who} chose to play on")
    label = msg_in("keep playing", "Play on")

    def apply(self, play: Play[Series]) -> Facts:
        if play.state.match.replay_offered_by is None:
            raise AgainstTheRules(msg("Nobody has offered to replay this match."))
        play.depend_on(*MATCH_PATHS)
        play.state.match.replay_offered_by = None
        return {}


class NextMatch(GhostsCommand):
    """Start the next match, once this one is over. The first move changes sides."""

    says = msg("Match {number} begins, and {first} moves first")
    label = msg("Next match")

    def apply(self, play: Play[Series]) -> Facts:
        series = play.state
        check_game_is_on(series)
        if series.match.ending is None:
            raise AgainstTheRules(msg("This match is not over yet."))
        if len(series.past) == MOST_MATCHES:
            raise AgainstTheRules(
                msg("A game holds {most} past matches. Start a new table.", most=MOST_MATCHES)
            )
        play.depend_on(*MATCH_PATHS)
        if series.match.hidden == "for_now":
            reveal(play)
        series.past.append(series.match)
        series.match = Match(first=series.match.next_first)
        return {"number": series.number, "first": player_fact(play, series.match.first)}
