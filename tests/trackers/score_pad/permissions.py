from tests.games.permissions import any_player

# The pad is shared: whoever is nearest writes for the whole table.
COMMANDS = {any_player: "score adjust finish reopen break_tie rematch"}
