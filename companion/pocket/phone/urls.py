from django.urls import include, path

from companion import views
from companion.pocket.phone.views import fault, this_device

urlpatterns = [
    path("this-device/", this_device, name="this-device"),
    path("", include("playbooks.pages.urls")),
    path("", include("sessions.pages.urls")),
]

handler400 = views.bad_request
handler404 = views.not_found
handler500 = fault
