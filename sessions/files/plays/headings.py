"""What a spreadsheet's headings and marks mean."""

# Not translated: a file is read alike in every language.

import re

from sessions.services.naming import words_of


def _meanings(spellings: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


_FIELDS = _meanings(
    {
        "id": "id playid play playno playnumber gameno gamenumber match matchid session no nr",
        "game": "game gamename boardgame gameplayed spiel jeu juego",
        "title": "title gametitle",
        "ended_at": "endedat",
        "day": "day date playdate dateplayed played playedon playedat when datetime timestamp "
        "datum fecha",
        "time": "time endtime starttime",
        "has_time": "hastime",
        "minutes": "minutes mins duration length playtime",
        "mode": "mode variant difficulty",
        "is_contest": "iscontest",
        "headline": "headline",
        "notes": "notes note comments comment remarks",
        "name": "name player playername who person spieler joueur jugador",
        "names": "players names whoplayed",
        "role": "role faction character",
        "score": "score scores points pts vp victorypoints total finalscore punkte puntos",
        "rank": "rank place position placement ranking platz",
        "winner": "winner winners won win whowon result outcome sieger gewinner gagnant ganador",
        # These hold numbers, and would be taken for a player's scores.
        "unused": "year month week round rounds rating count playercount numberofplayers bggid "
        "gameid quantity average sum turns index row unnamed0",
    }
)
_TRUTHS = _meanings(
    {
        "yes": "true yes y 1 x w won win winner ✓ ✔ ✅ 🏆 * wahr vrai verdadero vero waar "
        "verdadeiro ja oui sí si",
        "no": "false no n 0 l lost loss lose loser ✗ ❌ falsch faux falso onwaar nein non",
    }
)
_NOTHING = {"", "-", "–", "—", "n/a", "#n/a", "null", "none", "nan", "?"}
_PER_PLAYER = ("name", "role", "score", "rank", "winner")


def field_of(heading: str) -> str | None:
    """A unit in brackets is passed over, as in “Length (min)”."""
    if heading.strip() == "#":
        return "id"
    return _FIELDS.get("".join(words_of(re.sub(r"[(\[].*", "", heading[:100]))))


def player_field_of(heading: str) -> tuple[int, str] | None:
    """“Player 2” is (2, "name"). “Score 2” and “Player 2 score” are (2, "score")."""
    found = re.fullmatch(r"([a-z]*)([0-9]{1,2})([a-z]*)", "".join(words_of(heading[:100])))
    if not found:
        return None
    before, number, after = found.groups()
    is_player = before in ("p", "player")
    meaning = _FIELDS.get((after or "name") if is_player else before + after)
    return (int(number), meaning) if meaning and meaning in _PER_PLAYER else None


def truth_of(cell: str) -> bool | None:
    meaning = _TRUTHS.get(cell.casefold().rstrip("\ufe0f"))
    return None if meaning is None else meaning == "yes"


def says_nothing(cell: str) -> bool:
    return cell.casefold() in _NOTHING
