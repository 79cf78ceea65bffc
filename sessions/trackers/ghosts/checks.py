"""Whether play could have reached a state, as an imported file must show."""

from sessions.engine import Party, msg

from .board import COLOURS, CORNERS, OF_EACH_COLOUR, SIDES, why_not_move, why_not_set_up
from .state import MOST_MATCHES, Match, Series, no_losses


def check_series(series: Series, party: Party) -> None:
    seats = list(series.seats.values())
    if len(set(seats)) < len(seats) or not set(seats) <= {seat.id for seat in party.players}:
        raise ValueError(msg("each side needs a player of its own from this table"))
    if any(map(series.is_computer, (*series.seats, *series.played_by))):
        raise ValueError(msg("a player has the computer’s side"))
    for earlier in series.played_by.values():
        if len(earlier) > series.matches_ended or not set(earlier) <= {None, *party.seats}:
            raise ValueError(msg("the earlier players do not fit this table’s matches and seats"))
    for match in series.matches:
        (_check_on_phones if series.on_phones else _check_on_real_board)(match)
        if match.declared and (match.declared.winner is None) != (match.declared.how == "replayed"):
            raise ValueError(msg("a match has a winner unless it was replayed"))
        is_resigned = series.on_phones and match.declared and match.declared.how == "resigned"
        if match.hidden and not is_resigned:
            raise ValueError(msg("only a resignation on two phones keeps the colours hidden"))
        if match.stand_ins and match.hidden != "for_good":
            raise ValueError(msg("a match with made-up colours must keep them hidden"))
    if offerer := series.match.replay_offered_by:
        if series.is_computer(offerer):
            raise ValueError(msg("the computer never offers a replay"))
        if len(series.past) >= MOST_MATCHES - series.settings.best_of:
            raise ValueError(msg("a replay is offered in a game that can hold no more"))
    if not all(match.ending for match in series.past):
        raise ValueError(msg("an earlier match has no ending"))
    if sum(not match.winner for match in series.past) > MOST_MATCHES - series.settings.best_of:
        raise ValueError(msg("too many matches were replayed"))
    scores = series.score.values()
    if max(scores) > series.wins_needed or min(scores) == series.wins_needed:
        raise ValueError(msg("matches were played after the game was won"))


def _check_on_real_board(match: Match) -> None:
    if match.blue or match.moves or match.guesses or match.replay_offered_by:
        raise ValueError(msg("a match on a real board holds setups, moves, guesses or an offer"))
    counts = [match.tally.get(side, {}).get(colour) for side in SIDES for colour in COLOURS]
    if None in counts:
        raise ValueError(msg("a count of lost ghosts is missing"))
    if counts.count(OF_EACH_COLOUR) + bool(match.declared) > 1:
        raise ValueError(msg("a match ended in two ways"))


def _check_on_phones(match: Match) -> None:
    if match.tally != no_losses():
        raise ValueError(msg("on two phones, ghosts are lost only by moves"))
    if any(why_not_set_up(side, blue) for side, blue in match.blue.items()):
        raise ValueError(msg("a setup is not four blue ghosts on that side’s starting squares"))
    if not match.is_set_up and (match.moves or match.declared or match.replay_offered_by):
        raise ValueError(msg("a match was played before both sides were set up"))
    so_far = Match(first=match.first, blue=match.blue)
    board = so_far.board
    is_over = False
    for move in match.moves:
        start, end = move.split("-")
        is_mover = start in board and board[start].side == so_far.turn
        if is_over or not is_mover or why_not_move(board, start, end):
            raise ValueError(msg("the move “{move}” is against the rules", move=move))
        so_far.moves.append(move)
        may_end = end in board or end in CORNERS
        board[end] = board.pop(start)
        is_over = may_end and so_far.ending is not None
    if match.declared and (is_over or match.declared.how not in ("resigned", "replayed")):
        raise ValueError(msg("a match’s ending does not follow from its moves"))
