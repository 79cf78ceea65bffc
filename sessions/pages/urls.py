from django.urls import path

from sessions.pages import lobby, table

urlpatterns = [
    path("", lobby.home, name="home"),
    path("join", lobby.find_table, name="join"),
    path("new/<slug:slug>/", lobby.start, name="start"),
    path("t/<code>/", table.screen, name="table"),
    path("t/<code>/commands", table.command, name="command"),
    path("t/<code>/log/<int:before>/", table.earlier_log, name="earlier-log"),
    path("t/<code>/<slug:name>/", table.screen, name="screen"),
]
