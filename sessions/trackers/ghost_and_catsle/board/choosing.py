"""The command that answers the map's question."""

from pydantic import Field

from sessions.engine import AgainstTheRules, Command, Facts, Play, Reader, msg, refuse_if
from sessions.trackers.ghost_and_catsle.state import TURN_PATHS, Castle, why_over

from . import outer_wall
from .answers import Option, options_of
from .consequences import answer
from .floor_plan import Edge
from .lines import AS_OBJECT, events_told
from .parts import deliver_if_there
from .scene import Scene, scene_of
from .state import Pawn
from .tiles import MapPlace


class Choose(Command[Castle]):
    """Answer the map's `question` with one of its options. The next action drops an open one."""

    label = msg("Choice on the map")

    pawn: Pawn | None = None
    to: MapPlace | None = None
    skip: bool = Field(False, description="Leave the map as it is.")

    def moment(self) -> tuple[str, ...]:
        return (*TURN_PATHS, "reminder/question")

    def apply(self, play: Play[Castle]) -> Facts:
        castle = play.state
        refuse_if(why_over(castle))
        scene, question = scene_of(castle), castle.reminder.question
        if scene is None or question is None:
            raise AgainstTheRules(msg("There is nothing to choose now."))
        if self.skip:
            castle.reminder.question = None
            return {"pawn": None, "events": []}
        meant = [option for option in options_of(scene, question) if self._means(scene, option)]
        if not meant:
            raise AgainstTheRules(msg("That is not one of the choices."))
        if len(meant) > 1:
            raise AgainstTheRules(msg("That fits several of the choices. Say which."))
        told = len(castle.reminder.events)
        answer(scene, question, meant[0])
        deliver_if_there(scene)
        return {"pawn": meant[0].pawn, "events": castle.reminder.event_facts()[told:]}

    def _means(self, scene: Scene, option: Option) -> bool:
        if self.pawn and self.pawn != option.pawn:
            return False
        if self.to is None:
            return True
        plan, tile, side = scene.plan, self.to.tile, self.to.side
        if side is None:
            return option.tile == (tile if option.side else plan.room_of[tile])
        door = plan.door_at(Edge(tile, side))
        edge = plan.doors[door] if door else outer_wall.stop_at(plan, Edge(tile, side))
        return edge == (option.tile, option.side)

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Castle]) -> str:
        if told := events_told(facts["events"]):
            return told
        if facts["pawn"]:
            return msg("{who} chose {pawn}", who=facts["who"], pawn=AS_OBJECT[facts["pawn"]])
        return msg("{who} left the map as it was", who=facts["who"])
