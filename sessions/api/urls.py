from django.urls import path, re_path
from django.views.decorators.csrf import csrf_exempt

from sessions.api import views
from sessions.api.endpoints import by_method

urlpatterns = [
    path("v1/openapi.json", csrf_exempt(views.description)),
    path("v1/tables", csrf_exempt(views.tables)),
    path("v1/tables/<code>", csrf_exempt(by_method(GET=views.table, DELETE=views.delete))),
    path("v1/tables/<code>/seats", csrf_exempt(by_method(GET=views.free_seats, POST=views.seats))),
    path("v1/tables/<code>/links", csrf_exempt(views.links)),
    path("v1/tables/<code>/claims", csrf_exempt(views.claim)),
    path("v1/tables/<code>/export", csrf_exempt(views.export)),
    path("v1/imports", csrf_exempt(views.imports)),
    path("v1/tables/<code>/commands", csrf_exempt(views.command)),
    path("v1/tables/<code>/log", csrf_exempt(views.log_page)),
    path("v1/tables/<code>/presence", csrf_exempt(views.presence)),
    re_path(r"", csrf_exempt(views.unknown)),
]
