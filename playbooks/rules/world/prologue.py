"""Answering the prologue's questions."""

from itertools import chain, count

from pydantic import Field

from playbooks.rules.cats.playbook import Rule
from playbooks.rules.city import City
from playbooks.rules.wording import fixture_text, quoted
from playbooks.rules.world import state
from playbooks.rules.world.place_names import FROM_THE_PROLOGUE, HOME, HOME_KIND, UNNAMED_HOME
from playbooks.rules.world.places import free_spot, places_for
from playbooks.rules.world.questions import MAP_QUESTION, Part, Question, questions, sample_places
from playbooks.rules.world.setting import option_text, picks_in_words
from playbooks.rules.world.state import Picks, Place
from sessions.engine import (
    DISPLAY,
    AgainstTheRules,
    Command,
    Facts,
    NotYours,
    Play,
    Reader,
    filled,
    listed,
    msg,
    refuse_if,
)
from sessions.engine.data import NameOrBlank
from sessions.engine.messages import english
from sessions.engine.refusals import Overtaken


def fault_in(question: Question, picks: dict[str, list[str]], words: str) -> str | None:
    """Each list needs its number of picks, unless the whole answer is in the player's words."""
    slugs = [part.slug for part in question.parts]
    if unknown := sorted(picks.keys() - set(slugs)):
        return msg(
            "Question {number} has no list “{slug}”. It has {lists}.",
            number=question.number,
            slug=unknown[0],
            lists=listed(quoted(slugs)),
        )
    if words.strip() and not any(picks.values()):
        return None
    faults = (_fault_in_part(part, picks.get(part.slug, [])) for part in question.parts)
    return next(filter(None, faults), None)


def _fault_in_part(part: Part, chosen: list[str]) -> str | None:
    label = fixture_text(part.label)
    numbers = {"label": label, "wanted": part.choose, "count": len(chosen)}
    if len(set(chosen)) < len(chosen):
        return msg("{label}: each can be chosen only once.", label=label)
    if part.or_more and len(chosen) < part.choose:
        return filled(msg("{label}: choose at least {wanted}, not {count}."), numbers)
    if not part.or_more and len(chosen) != part.choose:
        return filled(msg("{label}: choose {wanted}, not {count}."), numbers)
    if part.troubles and not set(chosen) <= set(part.options):
        options = tuple(quoted(map(fixture_text, part.options)))
        return msg("Choose two of {options}. The third is the trouble.", options=options)
    return None


class Answer(Command[City]):
    """Answers one of the prologue's questions. Question 6 also puts its places on the map."""

    question: int = Field(ge=1, le=8)
    picks: Picks = Field(
        {},
        description="By list: `title`, `name` and `feature` (question 1), `reign`, `throne`, "
        "`borders`, `streets`, `places`, `rumours`, `origin`. Entries may be your own words, "
        "except in questions 2 and 5.",
    )
    words: Rule = Field("", description="Free text, beside the picks or instead of them.")
    names: list[NameOrBlank] = Field([], max_length=3, description="Question 6: one a place.")
    home: NameOrBlank = Field("", description="Question 6: the name of the sovereign's home.")
    at_random: bool = Field(False, description="Chance fills in whatever is not picked or named.")
    replace: bool = Field(False, description="Needed to change an answer that stands.")
    seat: int | None = Field(None, description="The player for whom the MC writes it down.")

    label = msg("Question {number}")

    def authorise(self, play: Play[City]) -> None:
        if self.seat not in (None, play.seat.id) and play.seat.id != play.state.mc:
            raise NotYours(msg("Only the MC can write down another player’s answer."))

    def apply(self, play: Play[City]) -> Facts:
        question, key = questions()[self.question], str(self.question)
        answers = play.state.world.prologue.answers
        earlier = answers.get(key)
        if earlier and not self.replace:
            who = play.party.seats[earlier.seat].name
            raise Overtaken(
                msg("{who} has already answered question {number}.", who=who, number=self.question)
            )
        picks = self._picks(play, question)
        refuse_if(fault_in(question, picks, self.words))
        if self.question == MAP_QUESTION:
            had = earlier.picks.get("places", []) if earlier else []
            self._map_places(play, picks.get("places", []), had)
        elif self.names or self.home:
            raise AgainstTheRules(msg("Only question {number} names places.", number=MAP_QUESTION))
        speaker = play.seat if self.seat is None or earlier else play.party.player(self.seat)
        # A change is not a turn: the answer stays in the name of whoever first gave it.
        seat, order = (earlier.seat, earlier.order) if earlier else (speaker.id, play.version)
        answers[key] = state.Answer(picks=picks, words=self.words.strip(), seat=seat, order=order)
        play.depend_on(f"world/prologue/answers/{key}")
        return {
            "name": speaker.name,
            "is_change": earlier is not None,
            "number": self.question,
            "picks": picks,
            "words": "" if picks else self.words.strip()[:100],
        }

    def _picks(self, play: Play[City], question: Question) -> dict[str, list[str]]:
        picks = {slug: list(filter(None, chosen)) for slug, chosen in self.picks.items()}
        if self.at_random:
            for part in question.parts:
                picks[part.slug] = _filled_at_random(play, part, self.picks.get(part.slug, []))
        return {slug: chosen for slug, chosen in sorted(picks.items()) if chosen}

    def _map_places(self, play: Play[City], kinds: list[str], had: list[str]) -> None:
        home = play.state.world.places.get(HOME)
        if self.home or home is None:
            _put(play, HOME, self.home or english(UNNAMED_HOME), english(HOME_KIND))
        for number, kind in enumerate(kinds):
            name = self.names[number] if number < len(self.names) else ""
            # Its place has been hidden or removed since, or else keeps its name.
            if not name and had[number : number + 1] == [kind]:
                continue
            if not name and self.at_random and kind in sample_places():
                name = sample_places()[kind].name
            if not name:
                shown = option_text(questions()[MAP_QUESTION].parts[0], kind)
                raise AgainstTheRules(msg("Give each place a name: {kind} has none.", kind=shown))
            _put(play, f"{FROM_THE_PROLOGUE}{number + 1}", name, kind)

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        question = questions()[facts["number"]]
        if facts["is_change"]:
            line = msg("{name} changed question {number}. {topic}: {answer}")
        else:
            line = msg("{name} answered question {number}. {topic}: {answer}")
        answer = picks_in_words(question, facts["picks"]) or facts["words"]
        return filled(line, facts | {"topic": fixture_text(question.topic), "answer": answer})


def _filled_at_random(play: Play[City], part: Part, given: list[str]) -> list[str]:
    """Blanks are filled in place, so that each pick keeps its position in `names`."""
    chosen = list(filter(None, given))
    spare = [option for option in part.options if option not in chosen]
    drawn = play.suggestion.sample(spare, max(0, part.choose - len(chosen)))
    in_place = [pick or (drawn.pop() if drawn else "") for pick in given]
    return [*filter(None, in_place), *drawn]


def _put(play: Play[City], place_id: str, name: str, kind: str) -> None:
    """An existing place keeps its spot. A hidden one is left alone, and a new id is used."""
    places = play.state.world.places
    hidden = places.keys() - places_for(play.state, play.seat.viewer).keys()
    spares = (f"{place_id}-{number}" for number in count(2))
    place_id = next(key for key in chain([place_id], spares) if key not in hidden)
    if place_id in places:
        places[place_id].name, places[place_id].kind = name, kind
    else:
        at = free_spot(places_for(play.state, DISPLAY).values())
        places[place_id] = Place(name=name, kind=kind, at=at, order=play.version)
