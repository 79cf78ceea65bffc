// Runs first in each of the app's pages, and stands in for the network that their scripts expect.
(() => {
  const { APP, news, stageUpload } = parent.pocket;

  // Safari can hand a service worker an empty body in place of a file, so files go as bytes.
  async function inBytes(body) {
    const whole = new Response(body);
    return { type: whole.headers.get("Content-Type"), body: await whole.arrayBuffer() };
  }

  // Python may still be waking, and nothing can be lost on the way, so no request times out.
  const plainFetch = window.fetch;
  window.fetch = async (address, options = {}) => {
    const patient = { ...options, signal: null, keepalive: false };
    if (options.body instanceof Blob || options.body instanceof FormData) {
      const { type, body } = await inBytes(options.body);
      const headers = new Headers(options.headers);
      if (type && !headers.has("Content-Type")) headers.set("Content-Type", type);
      Object.assign(patient, { body, headers });
    }
    return plainFetch(address, patient);
  };

  addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || form.enctype !== "multipart/form-data") return;
    event.preventDefault();
    stageUpload(await inBytes(new FormData(form, submitter)).catch(() => null));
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
