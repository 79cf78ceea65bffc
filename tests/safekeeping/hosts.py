"""The host's page of a real server, as a browser and as a program would use it."""

import re
from urllib.parse import urlsplit

import httpx


def secret_of(server):
    return urlsplit(server.hosts_link).path.split("/")[2]


class HostsBrowser(httpx.Client):
    def __init__(self, server):
        super().__init__(base_url=server.url, trust_env=False, follow_redirects=True, timeout=60)
        self.overview = self.get(server.hosts_link)

    def send_form(self, path, files=None, **fields):
        fields["csrfmiddlewaretoken"] = self.cookies["companion_csrf"]
        return self.post(f"/host/{path}", data=fields, files=files)

    def restore_the_offered_backup(self):
        page = self.get("/host/").text
        return self.send_form(re.search(r'action="/host/(backups/[^"]+/restore)"', page)[1])


def ask(server, method, path, **options):
    headers = {"Authorization": f"Bearer {secret_of(server)}"}
    return server.http.request(method, f"/host/api/{path}", headers=headers, **options)
