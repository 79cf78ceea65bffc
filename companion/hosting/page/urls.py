from django.urls import path

from companion.hosting.page import views

app_name = "host"

urlpatterns = [
    path("", views.overview, name="overview"),
    path("tables/<code>/seat", views.take_seat, name="take-seat"),
    path("tables/<code>/export.json", views.export, name="export"),
    path("tables/<code>/archive", views.archive, name="archive"),
    path("tables/<code>/delete", views.delete, name="delete"),
    path("groups/<key>/open", views.open_group, name="open-group"),
    path("address", views.choose_address, name="address"),
    path("demo", views.open_demo, name="demo"),
    path("backups", views.back_up, name="back-up"),
    path("uploads", views.upload, name="upload"),
    path("backups/<name>", views.download, name="download"),
    path("backups/<name>/restore", views.restore, name="restore"),
    path("<secret>/", views.enter),
]
