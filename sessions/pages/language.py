"""The switch between languages. Without a choice, a device follows its browser."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from sessions.pages.access import page
from sessions.pages.devices import COOKIE_SECONDS


@page
def choose(request: HttpRequest) -> HttpResponse:
    back = request.GET.get("next", "")
    if not back.startswith("/") or not url_has_allowed_host_and_scheme(back, allowed_hosts=None):
        back = reverse("home")
    cookie, languages = settings.LANGUAGE_COOKIE_NAME, dict(settings.LANGUAGES)
    if request.method != "POST":
        chosen = request.COOKIES.get(cookie)
        context = {"back": back, "languages": languages, "chosen": chosen in languages and chosen}
        return render(request, "lobby/language.html", context)
    response = HttpResponseRedirect(back)
    if (code := request.POST.get("language", "")) in languages:
        response.set_cookie(
            cookie, code, max_age=COOKIE_SECONDS, samesite="Lax", secure=request.is_secure()
        )
    else:
        response.delete_cookie(cookie, samesite="Lax")
    return response
