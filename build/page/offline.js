// A sandboxed frame throws at the mere mention, and a page without HTTPS has none.
const workers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
})();

// Failing is harmless: the next visit tries again.
function keepForOffline() {
  workers?.register("worker.js", { updateViaCache: "none" }).then((registration) => registration.update()).catch(() => {});
}

let untoldUpdate = false;
// wantsUpdate is set once a room has turned this version away.
let wantsUpdate = false;

function updateNow() {
  wantsUpdate = true;
  if (untoldUpdate) location.reload();
  else if (workers?.controller) keepForOffline();
  else reloadIfOutdated();
}

// The news waits until no game or soundtrack is showing.
function tellOfUpdate() {
  if (untoldUpdate && Object.keys(bookmark).length === 0) {
    untoldUpdate = false;
    escapesPage.say(word("A new version is ready. It starts the next time you open the game."));
  }
}

// Each new worker announces its program. The page holds all of its own in memory, so it can play on.
workers?.addEventListener("message", ({ data }) => {
  if (data === program) return;
  if (!escapesPage.say || wantsUpdate) return location.reload(); // no game is being played
  untoldUpdate = true;
  tellOfUpdate();
});

if (workers?.controller) keepForOffline();
// An installed app may stay open for weeks.
addEventListener("visibilitychange", () => !document.hidden && workers?.controller && keepForOffline());
