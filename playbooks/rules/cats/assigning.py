"""The second half of a move: heads go on the four options, and each empty one has its price."""

from typing import Annotated

from pydantic import Field

from playbooks.rules.cats.command import CatAction
from playbooks.rules.cats.playbook import INJURED
from playbooks.rules.cats.sheet import Sheet, added
from playbooks.rules.cats.state import MOST_COINS, Move, Outcome, Owed
from playbooks.rules.cats.tossing import FREE_OPTIONS, open_move
from playbooks.rules.city import City
from sessions.engine import AgainstTheRules, Facts, Play, Reader
from sessions.engine.data import LINE_LENGTH
from sessions.engine.words import count, listed

Heads = Annotated[int, Field(ge=0, le=10**6)]


def option_names(sheet: Sheet) -> dict[str, str]:
    playbook = sheet.playbook
    return {
        "prevail": playbook.prevail,
        "signature": playbook.signature.name,
        "steady": playbook.steady.name,
        "unscathed": "I get out unscathed",
    }


def last_box_effect(sheet: Sheet, move: Move) -> str | None:
    return sheet.playbook.steady.effect if move.last_box else None


def where_lost(sheet: Sheet) -> str:
    """What became of a cat whose last move lost it, until its next move or an erased box."""
    move = sheet.cat.last_move
    was_unguarded = move and move.last_box and move.outcome and not move.outcome.steady
    return (sheet.playbook.steady.lost or "lost") if was_unguarded and sheet.suffers("lost") else ""


def free_options(sheet: Sheet, move: Move) -> set[str]:
    effects = (talent.effect for talent in sheet.playbook.talents if talent.slug in move.talents)
    return {FREE_OPTIONS[effect] for effect in effects if effect and effect in FREE_OPTIONS}


def room(sheet: Sheet, move: Move) -> dict[str, int]:
    """The most heads that each option takes."""
    jammed = last_box_effect(sheet, move) == "jammed"
    most = {
        "prevail": 2,
        "signature": 0 if jammed else sheet.playbook.signature.most or MOST_COINS,
        "steady": 1,
        "unscathed": int(move.harms_way),
    }
    free = free_options(sheet, move)
    return {option: max(heads - (option in free), 0) for option, heads in most.items()}


class Assign(CatAction):
    """Put the heads on the sheet's four options, which ends the move. Spare heads are lost."""

    label = "Assign"
    rests_on = ("tracks", "bond", "faith", "focus")

    prevail: Heads = 0
    signature: Heads = 0
    steady: Heads = 0
    unscathed: Heads = 0

    def moment(self) -> list[str]:
        return [f"cats/{self.cat}/move"]

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        cat, move = sheet.cat, open_move(sheet)
        outcome = self._outcome(sheet, move)
        cat.move, cat.stepped_in = None, False
        cat.last_move = move.model_copy(update={"outcome": outcome})

        if outcome.prevail:
            deal_injuries(play, sheet, move)
        else:
            sheet.ask_mc(play, Owed(kind="worse_outcome", text=move.goal))
        _signature(play, sheet, outcome.signature)

        unguarded = [] if outcome.steady else [sheet.steady]
        if move.harms_way and not outcome.unscathed:
            unguarded.append(INJURED)
        marked = [track for track in unguarded if not sheet.is_full(track)]
        paid = [key for track in marked for key in sheet.mark(track)]

        if last_box_effect(sheet, move) == "backlash":
            sheet.ask_mc(play, Owed(kind="backlash", text=", ".join(sheet.services)[:LINE_LENGTH]))
        if lost := where_lost(sheet):
            sheet.ask_mc(play, Owed(kind="lost", text=lost))
        return {
            "prevail": outcome.prevail,
            "signature": outcome.signature,
            "option": sheet.playbook.signature.name,
            "marked": marked,
            "filled": [track for track in marked if sheet.is_full(track)],
            "paid": paid,
            "lost": lost,
        }

    def _outcome(self, sheet: Sheet, move: Move) -> Outcome:
        heads = {option: getattr(self, option) for option in Outcome.model_fields}
        if self.unscathed and not move.harms_way:
            raise AgainstTheRules("This move is not in harm’s way, so there is no harm to avoid.")
        for option, most in room(sheet, move).items():
            if heads[option] > most:
                takes = f"{count(most, 'coin')} at most" if most else "no coin"
                raise AgainstTheRules(f"“{option_names(sheet)[option]}” takes {takes} this move.")
        if (total := sum(heads.values())) > move.heads:
            raise AgainstTheRules(
                f"That is {count(total, 'coin')}, and the toss showed {count(move.heads, 'head')}."
            )
        free = free_options(sheet, move)
        return Outcome(**{option: coins + (option in free) for option, coins in heads.items()})

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        ends = ("gets a worse outcome", "succeeds", "succeeds and tells how")
        told = [ends[facts["prevail"]]]
        if facts["signature"]:
            told.append(f"puts {facts['signature']} on “{facts['option']}”")
        boxes = [
            f"the last {track.upper()} box" if track in facts["filled"] else track.upper()
            for track in facts["marked"]
        ]
        if boxes:
            told.append(f"marks {listed(boxes)}")
        told += [f"is paid by {key}" for key in facts["paid"]]
        if facts["lost"]:
            told.append(f"is {facts['lost']}")
        return f"{facts['name']} {listed(told)}"


def deal_injuries(play: Play[City], sheet: Sheet, move: Move) -> None:
    if "injure" in move.fight:
        injuries = 1 + sheet.can("extra_injury")
        sheet.ask_mc(play, Owed(kind="injury", text=move.goal, injuries=injuries))


def _signature(play: Play[City], sheet: Sheet, coins: int) -> None:
    cat = sheet.cat
    match sheet.playbook.signature.effect:
        case "hold":
            cat.held = added(cat.held, coins)
        case "hide":
            cat.hidden = added(cat.hidden, coins)
        case "alpha" if coins:
            cat.alpha = True
        case "wary" if coins:
            cat.wary = True
        case "focus" if coins:
            cat.focus = True
            for other in sheet.others():
                if sheet.names(other, "shared_focus"):
                    other.cat.focus = True
                    play.depend_on(f"cats/{other.id}/focus")
        case "focus":
            sheet.ask_mc(play, Owed(kind="curiosity"))
