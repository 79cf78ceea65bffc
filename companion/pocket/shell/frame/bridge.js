// Runs first in each of the app's pages, and stands in for the network that their scripts expect.
(() => {
  const { APP, answer, news, stageUpload } = parent.pocket;

  // Straight to the shell: by way of the service worker, a tap takes a third longer. Nothing
  // times out, since Python may still be waking, and nothing can be lost on the way.
  const plainFetch = window.fetch;
  window.fetch = async (address, options = {}) => {
    const request = new Request(address, options);
    if (!request.url.startsWith(APP)) return plainFetch(request);
    const isText = typeof options.body === "string";
    const { status, headers, body } = await answer({
      method: request.method,
      url: request.url,
      headers: Object.fromEntries(request.headers),
      // Text is encoded at once, so that it sets off before the next frame is drawn.
      body: isText ? new TextEncoder().encode(options.body) : await request.arrayBuffer(),
    });
    if (!headers.Location) return new Response(status === 204 ? null : body, { status, headers });
    const onward = await plainFetch(new URL(headers.Location, request.url));
    return Object.defineProperty(onward, "redirected", { value: true });
  };

  // Safari can hand a service worker an empty body in place of a file, so a form's goes beside it.
  async function encoded(fields) {
    const whole = new Response(fields);
    return { type: whole.headers.get("Content-Type"), body: await whole.arrayBuffer() };
  }

  addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || form.enctype !== "multipart/form-data") return;
    event.preventDefault();
    stageUpload(await encoded(new FormData(form, submitter)).catch(() => null));
    form.submit();
  });

  addEventListener("offline", (event) => event.stopImmediatePropagation());

  // As sessions/pages/socket.py: the whole screen at first, and again when the computer has moved.
  window.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    #push = async () => {
      const response = await fetch(location.href, { headers: { "HX-Request": "true" } });
      if (!response.ok) return this.onclose?.({ code: 4000 + response.status });
      const here = [Number(document.body.dataset.seat)];
      const data = JSON.stringify({ ...(await response.json()), here });
      this.onmessage?.({ data });
    };
    constructor() {
      news.addEventListener("moved", this.#push);
      this.#push();
    }
    send() {
      setTimeout(() => this.onmessage?.({ data: "{}" }));
    }
    close() {
      news.removeEventListener("moved", this.#push);
    }
  };

  addEventListener("click", ({ target }) => {
    const link = target.closest?.("a[href]");
    if (!link || link.protocol === "blob:") return;
    // A download may pass the service worker by. As a plain link, the shell offers its file.
    if (link.href.startsWith(APP)) link.removeAttribute("download");
    else Object.assign(link, { target: "_blank", rel: "noopener" });
  });
})();
