"""The commands and hooks of the cats' rules, for `GrayCity`."""

from playbooks.rules.cats import (
    assigning,
    bonds,
    holding,
    homebrew,
    house_rules,
    importing,
    keys,
    making,
    pencil,
    recovery,
    talents,
    tossing,
)
from playbooks.rules.cats.checks import check
from playbooks.rules.cats.holding import left, merged
from playbooks.rules.city import City
from sessions.engine import Command

__all__ = ["COMMANDS", "check", "left", "merged"]

COMMANDS: tuple[type[Command[City]], ...] = (
    making.CreateCat,
    making.EditCat,
    making.CatNotes,
    importing.ImportCat,
    homebrew.AddPlaybook,
    homebrew.RemovePlaybook,
    tossing.Toss,
    tossing.VoidToss,
    assigning.Assign,
    keys.Key,
    keys.Ask,
    keys.Unseal,
    talents.Talent,
    talents.PaySpirits,
    talents.RenewTalents,
    talents.EndPossession,
    bonds.Bond,
    bonds.Faith,
    bonds.FollowAdvice,
    bonds.StepIn,
    bonds.AnswerAlpha,
    recovery.Rest,
    recovery.DeclineRest,
    recovery.ChooseFate,
    recovery.Retire,
    pencil.Adjust,
    pencil.Mark,
    pencil.Condition,
    holding.LendCat,
    holding.LendOfflineCat,
    holding.ReturnCat,
    holding.GiveUpCat,
    holding.DeleteCat,
    holding.AdoptCat,
    holding.Away,
    house_rules.HandOverMc,
    house_rules.KeepSurplus,
)
