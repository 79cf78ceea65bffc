from django.urls import include, path

from sessions.pages import (
    joining,
    language,
    lobby,
    past_plays,
    pictures,
    rules,
    seats,
    starting,
    table,
)

urlpatterns = [
    path("", lobby.home, name="home"),
    path("join", lobby.find_table, name="join"),
    path("new/<slug:slug>/", starting.start, name="start"),
    path("language/", language.choose, name="language"),
    path("import/", lobby.upload, name="import"),
    path("", include("sessions.pages.groups.urls")),
    path("rules/<slug:slug>/", rules.read, name="rules"),
    path("rules/<slug:slug>/found/", rules.found),
    path("t/<code>/", table.screen, name="table"),
    path("t/<code>/commands", table.command, name="command"),
    path("t/<code>/pictures", pictures.upload),
    path("pictures/<slug:key>", pictures.show, name="picture"),
    path("t/<code>/log/<int:before>/", table.earlier_log, name="earlier-log"),
    # Under `log`, since a game may have a screen of any other name.
    path("t/<code>/log/plays/", past_plays.index, name="past-plays"),
    path("t/<code>/log/plays/<int:number>/", past_plays.play, name="past-play"),
    path("t/<code>/seats/<int:number>/move/", seats.move, name="move-seat"),
    path("t/<code>/seats/asking/", joining.asking, name="asking"),
    path("t/<code>/claim/<key>/", seats.claim, name="claim-seat"),
    path("t/<code>/rules/found/", rules.found_at_table),
    path("t/<code>/export.json", seats.export, name="export"),
    path("t/<code>/seats/delete-table/", seats.delete, name="delete-table"),
    path("t/<code>/<slug:name>/", table.screen, name="screen"),
]
