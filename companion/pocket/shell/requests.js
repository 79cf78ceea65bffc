// Answers the frame's requests, from its scripts or by way of the service worker.

import { ask } from "./worker-client.js";
import { askToPersist } from "./device.js";
import { fileIn, offer } from "./files.js";
import { noteChoice } from "./language.js";
import { keep } from "./last-screen.js";
import { APP } from "./site.js";

const NO_CONTENT = { status: 204, headers: {} };
const GO_HOME = { status: 303, headers: { Location: APP } };

let standIn = null;
let upload = null;
// Of the page in the frame.
let policy = "";
let language = "";

// For the frame's first page.
export function answerOnce(address, reply) {
  standIn = { url: address.split("#")[0], reply };
}

export const keepScreen = (address, page) => keep(address, page, policy, language);

// The body of the form that the frame is about to send: see frame/bridge.js.
export function stageUpload(staged) {
  upload = staged;
}

function withUpload(request) {
  if (!upload || !request.isNavigation || request.method !== "POST") return request;
  const { body, type } = upload;
  upload = null;
  return { ...request, body, headers: { ...request.headers, "content-type": type } };
}

export async function answer(request, isFrameEmpty) {
  const isPage = request.isNavigation && request.method === "GET";
  const isKept = isPage && standIn?.url === request.url;
  const reply = isKept ? standIn.reply : await ask(await withSmallPicture(withUpload(request)));
  if (isPage) standIn = null;
  noteChoice(reply.headers["Pocket-Language"]);
  if (request.method === "POST") askToPersist();
  if (!request.isNavigation) return reply;
  const file = fileIn(reply);
  if (file) {
    offer(file);
    return isFrameEmpty ? GO_HOME : NO_CONTENT;
  }
  policy = reply.headers["Content-Security-Policy"] ?? policy;
  language = reply.headers["Content-Language"] ?? language;
  if (isPage && !isKept && reply.status === 200) keepScreen(request.url, reply.body);
  return reply;
}

async function withSmallPicture(request) {
  const { pathname, searchParams } = new URL(request.url);
  if (request.method !== "POST" || !pathname.endsWith("/pictures")) return request;
  const { shrunk } = await import("./pictures.js");
  // Python says why a file is no picture.
  const body = await shrunk(request.body, searchParams.get("use")).catch(() => request.body);
  return { ...request, body };
}
