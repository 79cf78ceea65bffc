from django.urls import include, path

from companion import views
from companion.hosting.page.api import api as hosts_api
from sessions.api.views import api

urlpatterns = [
    path("healthz", views.healthz),
    path("service-worker.js", views.service_worker),
    path("api/v1/", api.urls),
    path("host/api/", hosts_api.urls),
    path("host/", include("companion.hosting.page.urls")),
    path("", include("playbooks.pages.urls")),
    path("", include("sessions.pages.urls")),
]

handler400 = views.bad_request
handler404 = views.not_found
handler500 = views.server_error
