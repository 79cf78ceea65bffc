from django.urls import include, path

from companion import views

urlpatterns = [
    path("healthz", views.healthz),
    path("service-worker.js", views.service_worker),
    path("api/", include("sessions.api.urls")),
    path("", include("playbooks.urls")),
    path("", include("sessions.pages.urls")),
]

handler400 = views.bad_request
handler404 = views.not_found
handler500 = views.server_error
