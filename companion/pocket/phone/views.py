"""The pages that only the pocket edition has."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from companion import views
from companion.pocket.phone import backups
from sessions.engine.messages import msg
from sessions.engine.refusals import Malformed, Refusal
from sessions.pages.access import page, status_of

# Tells the worker to keep a copy of the data as it was before this request.
KEEP_A_COPY = "Pocket-Keep-Copy"


@page
def this_device(request: HttpRequest) -> HttpResponse:
    refusal = None
    if request.method == "POST":
        try:
            if not (uploads := request.FILES.getlist("file")):
                raise Malformed(msg("Choose a file first."))
            backups.restore(uploads[0].read())
            response = redirect(f"{reverse('this-device')}?restored")
            response[KEEP_A_COPY] = "1"
            return response
        except Refusal as error:
            refusal = error
    context = {"refusal": refusal, "is_restored": "restored" in request.GET and not refusal}
    return render(request, "pocket/this_device.html", context, status=status_of(refusal))


def fault(request: HttpRequest) -> HttpResponse:
    message = msg("The app hit a fault of its own, so nothing was changed.")
    return views.explain(request, views.ServerFault(message))
