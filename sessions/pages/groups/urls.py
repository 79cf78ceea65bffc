from django.urls import include, path

from sessions.pages.groups import files, home, people, plays, statistics

urlpatterns = [
    path("g/new/", home.new, name="new-group"),
    path("invitation/<invitation>/", home.invitation, name="invitation"),
    path("g/<slug:group>/", home.overview, name="group"),
    path("g/<slug:group>/invite/", home.invite, name="invite"),
    path("g/<slug:group>/settings/", home.settings, name="group-settings"),
    path("g/<slug:group>/files/", files.overview, name="group-files"),
    path("g/<slug:group>/plays.csv", files.group_plays, name="group-csv"),
    path("g/<slug:group>/export.json", files.export, name="group-export"),
    path("t/<code>/plays.csv", files.table_plays, name="table-csv"),
    path("g/<slug:group>/people/", people.add, name="add-person"),
    path("g/<slug:group>/people/<slug:person>/", people.person, name="person"),
    path("g/<slug:group>/statistics/", include(statistics.urlpatterns)),
    path("g/<slug:group>/plays/", plays.index, name="plays"),
    path("g/<slug:group>/enter-play/", plays.enter, name="enter-play"),
    path("g/<slug:group>/plays/<slug:play>/", plays.play, name="play"),
    path("g/<slug:group>/plays/<slug:play>/edit/", plays.edit, name="edit-play"),
]
