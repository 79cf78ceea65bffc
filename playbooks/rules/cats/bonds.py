"""Bonds, and the other rules that involve two cats."""

from pydantic import Field

from playbooks.rules.access import cat_of, depend_on_cat
from playbooks.rules.cats.assigning import deal_injuries
from playbooks.rules.cats.command import CatAction
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.cats.state import AlphaAnswer
from playbooks.rules.city import City
from playbooks.rules.wording import playbook_text
from sessions.engine import (
    AgainstTheRules,
    Facts,
    Line,
    Play,
    Reader,
    Slug,
    filled,
    listed,
    msg,
    msg_in,
)

STEP_IN_COST = 2


class Bond(CatAction):
    """Name the cat's bond: another cat here, or with `name` one that is on paper."""

    label = msg_in("gray-city", "Bond")

    to: Slug | None = Field(None, description="The other cat's id.")
    name: Line = ""

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        if bool(self.to) == bool(self.name):
            raise AgainstTheRules(msg("A bond names one cat: pick one here, or type a name."))
        other_name = self.name
        if self.to:
            other = cat_of(play.state, self.to)
            if self.to == self.cat:
                raise AgainstTheRules(msg("A bond names another cat."))
            if other.retired:
                raise AgainstTheRules(msg("{name} has left the story.", name=other.name))
            play.depend_on(f"cats/{self.to}/order")
            other_name = other.name
        sheet.cat.bond, sheet.cat.bond_name = self.to, self.name
        return {"kind": sheet.playbook.bond.name, "other": other_name}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        kind = playbook_text(facts, facts["kind"])
        # Translators: A noun of any gender, such as “muse” or “rival”: use no article.
        return msg(
            "{name}’s {bond} is now {other}", name=facts["name"], bond=kind, other=facts["other"]
        )


class Faith(CatAction):
    """Say whether the muse has faith in this cat. Without it, the cat's talents are off."""

    label = msg_in("gray-city", "Faith")

    on: bool

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        bond = sheet.playbook.bond
        if bond.effect != "faith":
            raise AgainstTheRules(
                msg("{name}’s talents rest on nobody’s faith.", name=sheet.cat.name)
            )
        sheet.cat.faith = self.on
        return {"on": self.on, "kind": bond.name}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        name, kind = facts["name"], playbook_text(facts, facts["kind"])
        if facts["on"]:
            # Translators: The bond is “muse”, or a word that somebody typed.
            return msg("{name} has their {bond}’s faith", name=name, bond=kind)
        # Translators: The bond is “muse”, or a word that somebody typed.
        return msg("{name} has lost their {bond}’s faith", name=name, bond=kind)


class FollowAdvice(CatAction):
    """A protégé gains a coin for following advice."""

    label = msg("Advice +1")

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        if not (mentors := sheet.named_by("advice")):
            raise AgainstTheRules(msg("{name} is nobody’s protégé.", name=sheet.cat.name))
        depend_on_cat(play, mentors[0].id, "bond")
        sheet.gain(1)
        return {"mentors": [mentor.cat.name for mentor in mentors]}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        return msg(
            "{name} followed {mentor}’s advice and gained a coin",
            name=facts["name"],
            mentor=listed(facts["mentors"], "or"),
        )


def rivals(sheet: Sheet) -> list[Sheet]:
    return [
        other
        for other in sheet.others()
        if sheet.has_bond_to(other, "step_in") or other.has_bond_to(sheet, "step_in")
    ]


def has_just_failed(sheet: Sheet) -> bool:
    cat = sheet.cat
    outcome = cat.last_move and cat.last_move.outcome
    return bool(outcome and not outcome.prevail and not cat.move and not cat.stepped_in)


class StepIn(CatAction):
    """Pay 2 coins to get done what the cat's rival has just failed at."""

    says = msg("{name} paid 2 coins, stepped in for {rival} and took the credit")
    label = msg_in("gray-city", "Step in")
    depends_on = ("bond",)

    rival: Slug | None = Field(None, description="Which rival, if several have just failed.")

    def moment(self) -> list[str]:
        return [f"cats/{self.rival}/last_move"] if self.rival else []

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        meant = [other for other in rivals(sheet) if self.rival in (None, other.id)]
        if not meant:
            raise AgainstTheRules(msg("{name} has no such rival.", name=sheet.cat.name))
        failed = next(filter(has_just_failed, meant), None)
        if failed is None or (move := failed.cat.last_move) is None:
            raise AgainstTheRules(
                msg("{name} has no failed move to step in on.", name=meant[0].cat.name)
            )
        sheet.pay(STEP_IN_COST)
        depend_on_cat(play, failed.id, "bond", "move", "last_move")
        failed.cat.stepped_in = True
        # The goal is reached after all, so the MC need not think up a worse outcome.
        owed = failed.cat.owed
        for owed_id, item in list(owed.items()):
            if item.kind == "worse_outcome" and item.version > move.version:
                del owed[owed_id]
        deal_injuries(play, sheet, move)
        return {"rival": failed.cat.name}


def alphas_over(sheet: Sheet) -> list[Sheet]:
    return [other for other in sheet.others() if other.cat.alpha and other.cat.in_play]


class AnswerAlpha(CatAction):
    """Before a move, while another cat is the alpha: `permitted` gains a coin, `enemy` does not."""

    label = msg("Answer the alpha")

    answer: AlphaAnswer

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        cat = sheet.cat
        if not (alphas := alphas_over(sheet)):
            raise AgainstTheRules(msg("No other cat is the alpha."))
        if cat.move:
            raise AgainstTheRules(msg("The alpha is asked before a toss, not after it."))
        if cat.alpha_answer:
            raise AgainstTheRules(msg("{name} has already answered for this move.", name=cat.name))
        play.depend_on(f"cats/{alphas[0].id}/alpha")
        cat.alpha_answer = self.answer
        if self.answer == "permitted":
            sheet.gain(1)
        return {"answer": self.answer, "alpha": alphas[0].cat.name}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        lines = {
            "enemy": msg("{name} is now {alpha}’s enemy"),
            "permitted": msg("{name} has {alpha}’s permission, and gained a coin"),
        }
        return filled(lines[facts["answer"]], facts)
