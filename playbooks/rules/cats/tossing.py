"""The first half of a move: the stake, the bonus coins and the toss."""

from pydantic import Field

from playbooks.rules.access import depend_on_cat
from playbooks.rules.cats import terms
from playbooks.rules.cats.command import CatAction
from playbooks.rules.cats.playbook import Talent
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.cats.state import MOST_TOSSED, Call, FightingGoal, Move, Slugs, Spent
from playbooks.rules.city import City
from sessions.engine import (
    AgainstTheRules,
    Facts,
    Line,
    Play,
    Reader,
    filled,
    msg,
    plural,
    refuse_if,
)

FREE_OPTIONS = {"free_success": "prevail", "free_signature": "signature"}

# By whether hunger took a coin, the cat is in harm's way, and a goal was typed.
TOSS_LINES = {
    # Translators: Coins is a bare number, or “3 real coins”. Heads is “2 heads”.
    (False, False, False): msg("{name} tossed {coins} and got {heads}"),
    (False, False, True): msg("{name} tossed {coins} and got {heads}: {goal}"),
    (False, True, False): msg("{name} tossed {coins} in harm’s way and got {heads}"),
    (False, True, True): msg("{name} tossed {coins} in harm’s way and got {heads}: {goal}"),
    (True, False, False): msg("{name}, a coin down from hunger, tossed {coins} and got {heads}"),
    (True, False, True): msg(
        "{name}, a coin down from hunger, tossed {coins} and got {heads}: {goal}"
    ),
    (True, True, False): msg(
        "{name}, a coin down from hunger, tossed {coins} in harm’s way and got {heads}"
    ),
    (True, True, True): msg(
        "{name}, a coin down from hunger, tossed {coins} in harm’s way and got {heads}: {goal}"
    ),
}


def presets(sheet: Sheet) -> Call:
    """The switches that are on when a move opens, from the MC's call and from a wary eye."""
    call = sheet.cat.call or Call()
    return call.model_copy(update={"prepared": call.prepared or sheet.cat.wary})


def upkeep(sheet: Sheet) -> tuple[int, int]:
    """The coins lost before a toss, where there are any: to hunger, then to a possession."""
    cat = sheet.cat
    hunger = min(cat.conditions.hungry, cat.pool)
    return int(hunger), int(min(cat.possessing, cat.pool - hunger))


def _too_few_coins(name: str, left: int, hunger: int, hold: int) -> str:
    coins = terms.coins(left)
    if hunger:
        return msg("{name} has {coins} to toss after hunger.", name=name, coins=coins)
    if hold:
        return msg("{name} has {coins} to toss after possession.", name=name, coins=coins)
    return msg("{name} has {coins} to toss.", name=name, coins=coins)


def helps_a_move(talent: Talent) -> bool:
    return talent.bonus > 0 or talent.effect in FREE_OPTIONS


def bonus_of(sheet: Sheet, talent: Talent) -> int:
    return talent.bonus * (sheet.cat.scars if talent.effect == "bonus_per_scar" else 1)


class Toss(CatAction):
    """Begin a move. `advantage`, `prepared` and `harms_way`, if left out, follow the MC's call
    and a wary eye. The result has `tossed` and `heads`."""

    # Translators: On the Undo button, with a number of coins.
    label = msg("Toss of {tossed}")
    depends_on = ("pool", "tracks", "conditions/hungry", "focus", "wary", "faith", "scars", "call")

    coins: int = Field(ge=0, le=10**6, description="The stake, from the pool.")
    goal: Line = ""
    advantage: bool | None = None
    prepared: bool | None = None
    harms_way: bool | None = None
    suggested: bool = Field(False, description="By the Dandy whom this cat admires.")
    talents: Slugs = Field([], description="Those that give bonus coins or a free option.")
    fight: list[FightingGoal] = Field([], max_length=4, description="A fight's goal, or two.")
    heads: int | None = Field(None, ge=0, le=10**6, description="Of real coins, bonus included.")

    def moment(self) -> list[str]:
        return [f"cats/{self.cat}/move"]

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        cat = sheet.cat
        if cat.move:
            raise AgainstTheRules(msg("Assign {name}’s last toss first.", name=cat.name))
        hunger, hold = upkeep(sheet)
        if self.coins > (left := cat.pool - hunger - hold):
            raise AgainstTheRules(_too_few_coins(cat.name, left, hunger, hold))
        tossed = self.coins + self._bonus(play, sheet)
        if tossed > MOST_TOSSED:
            raise AgainstTheRules(
                plural(
                    "A toss has {count} coin at most.",
                    "A toss has {count} coins at most.",
                    MOST_TOSSED,
                )
            )
        fight = self._fighting_goals(sheet)
        in_harm = presets(sheet).harms_way if self.harms_way is None else self.harms_way
        cat.move = move = Move(
            id=play.new_id(),
            version=play.version,
            at=play.now,
            goal=self.goal,
            fight=fight,
            talents=list(dict.fromkeys(self.talents)),
            tossed=tossed,
            heads=self._heads(play, tossed),
            harms_way=in_harm or bool(fight) or sheet.suffers("always_in_harm"),
            real_coins=self.heads is not None,
            last_box=sheet.is_full(sheet.steady),
            spent=Spent(
                coins=hunger + hold + self.coins,
                focus=cat.focus,
                wary=cat.wary,
                alpha=cat.alpha,
                possessing=cat.possessing and not hold,
                alpha_answer=cat.alpha_answer,
                call=cat.call,
            ),
        )
        sheet.pay(move.spent.coins)
        cat.focus = cat.wary = cat.alpha = False
        cat.alpha_answer = cat.call = None
        cat.possessing = bool(hold)
        play.result.update(tossed=tossed, heads=move.heads)
        facts = move.model_dump(include={"goal", "tossed", "heads", "harms_way", "real_coins"})
        return {**facts, "hunger": hunger}

    def _bonus(self, play: Play[City], sheet: Sheet) -> int:
        preset = presets(sheet)
        advantage = preset.advantage if self.advantage is None else self.advantage
        prepared = preset.prepared if self.prepared is None else self.prepared
        if self.suggested:
            if not (admired := sheet.named_by("suggestion")):
                raise AgainstTheRules(msg("{name} is nobody’s admirer.", name=sheet.cat.name))
            depend_on_cat(play, admired[0].id, "bond")
        talents = sum(bonus_of(sheet, talent) for talent in self._talents(sheet))
        return advantage + prepared + self.suggested + sheet.cat.focus + talents

    def _talents(self, sheet: Sheet) -> list[Talent]:
        helpful = {talent.slug: talent for talent in sheet.talents if helps_a_move(talent)}
        for slug in self.talents:
            if slug not in helpful:
                raise AgainstTheRules(
                    msg("{name} has no talent “{slug}” for a toss.", name=sheet.cat.name, slug=slug)
                )
            refuse_if(sheet.why_talents_are_off)
        return [talent for slug, talent in helpful.items() if slug in self.talents]

    def _fighting_goals(self, sheet: Sheet) -> list[FightingGoal]:
        goals, most = list(dict.fromkeys(self.fight)), 1 + sheet.can("two_fighting_goals")
        if len(goals) > most:
            raise AgainstTheRules(
                plural(
                    "{name} picks {count} goal in a fight.",
                    "{name} picks {count} goals in a fight.",
                    most,
                    name=sheet.cat.name,
                )
            )
        return goals

    def _heads(self, play: Play[City], tossed: int) -> int:
        if self.heads is None:
            return sum(play.random.getrandbits(1) for _ in range(tossed))
        if self.heads > tossed:
            raise AgainstTheRules(
                plural(
                    "{count} coin cannot show {heads}.",
                    "{count} coins cannot show {heads}.",
                    tossed,
                    heads=terms.heads(self.heads),
                )
            )
        return self.heads

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        line = TOSS_LINES[facts["hunger"], facts["harms_way"], facts["goal"] != ""]
        coins = facts["tossed"]
        if facts["real_coins"]:
            coins = plural("{count} real coin", "{count} real coins", coins)
        return filled(line, facts | {"coins": coins, "heads": terms.heads(facts["heads"])})


class VoidToss(CatAction):
    """Take back a toss made by mistake, with all that it cost. The log shows it struck through."""

    # Translators: Tossed is a bare number of coins. Heads is “2 heads”.
    says = msg("{name} cancelled a toss of {tossed} that showed {heads}")
    label = msg("Cancel the toss")

    def moment(self) -> list[str]:
        return [f"cats/{self.cat}/move"]

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        cat, move = sheet.cat, open_move(sheet)
        spent = move.spent
        sheet.gain(spent.coins)
        cat.focus |= spent.focus
        cat.wary |= spent.wary
        cat.alpha |= spent.alpha
        cat.possessing |= spent.possessing
        cat.alpha_answer = cat.alpha_answer or spent.alpha_answer
        cat.call = cat.call or spent.call
        cat.move = None
        play.strike(move.version)
        return {"tossed": move.tossed, "heads": move.heads}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        return filled(cls.says, facts | {"heads": terms.heads(facts["heads"])})


def open_move(sheet: Sheet) -> Move:
    if sheet.cat.move is None:
        raise AgainstTheRules(msg("{name} has no toss waiting. Toss first.", name=sheet.cat.name))
    return sheet.cat.move
