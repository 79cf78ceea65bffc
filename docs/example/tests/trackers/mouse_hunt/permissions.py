from tests.games.permissions import any_player

COMMANDS = {any_player: "catch rematch"}
