"""Safety tools: a pause, and topics to avoid. Nothing records who asked."""

from playbooks.rules.city import City
from playbooks.rules.story.command import McOrAnyoneCommand
from playbooks.rules.story.state import MOST_TOPICS, Topic, Treatment, Words
from sessions.engine import AgainstTheRules, Command, Facts, NotFound, Play, Slug, msg


class AnonymousCommand(Command[City]):
    anonymous = True

    def authorise(self, play: Play[City]) -> None:
        play.depend_on()


class Pause(AnonymousCommand):
    """Ask for a pause, anonymously. It shows on every screen, and blocks no command."""

    says = msg("Someone asked for a pause")

    def apply(self, play: Play[City]) -> Facts:
        # Never refused: a notice on one phone would show who asked.
        play.state.story.pause = play.new_id()
        return {}


class Resume(AnonymousCommand):
    """End the pause, anonymously."""

    says = msg("The table is ready to play on")

    def apply(self, play: Play[City]) -> Facts:
        if play.state.story.pause is None:
            raise AgainstTheRules(msg("The table is not paused."))
        play.state.story.pause = None
        return {}

    def moment(self) -> tuple[str, ...]:
        # A late tap must not end a pause that its sender has not seen.
        return ("story/pause",)


class AddTopic(AnonymousCommand):
    """Name a topic to leave out or to keep off-screen, anonymously."""

    says = msg("Someone added to the topics to avoid")

    text: Words
    treatment: Treatment = "leave_out"

    def apply(self, play: Play[City]) -> Facts:
        topics = play.state.story.topics
        if not self.text:
            raise AgainstTheRules(msg("Name the topic in a word or two."))
        if len(topics) >= MOST_TOPICS:
            raise AgainstTheRules(
                msg("The list holds {most} topics. Ask the MC to tidy it.", most=MOST_TOPICS)
            )
        play.result["topic"] = topic_id = play.new_id()
        topics[topic_id] = Topic(text=self.text, treatment=self.treatment)
        return {}


class RemoveTopic(McOrAnyoneCommand):
    """Take a topic off the list."""

    says = msg("{who} took a topic off the list")
    label = msg("Remove a topic")

    topic: Slug

    def apply(self, play: Play[City]) -> Facts:
        if self.topic not in play.state.story.topics:
            raise NotFound(msg("That topic is not on the list."))
        del play.state.story.topics[self.topic]
        return {}
