// Keeps the screen lit while a game is on it. Browsers offer this over HTTPS only.

function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

stayAwake();
document.addEventListener("visibilitychange", stayAwake);
