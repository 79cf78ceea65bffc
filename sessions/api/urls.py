from django.urls import path, re_path
from django.views.decorators.csrf import csrf_exempt

from sessions.api import views

urlpatterns = [
    path("v1/openapi.json", csrf_exempt(views.description)),
    path("v1/tables", csrf_exempt(views.tables)),
    path("v1/tables/<code>", csrf_exempt(views.table)),
    path("v1/tables/<code>/seats", csrf_exempt(views.seats)),
    path("v1/tables/<code>/commands", csrf_exempt(views.command)),
    path("v1/tables/<code>/log", csrf_exempt(views.log_page)),
    path("v1/tables/<code>/presence", csrf_exempt(views.presence)),
    re_path(r"", csrf_exempt(views.unknown)),
]
