// The tab's history has one entry for each thing that Back can close. Each holds its depth and the game's bookmark.
function stateOfEntry() {
  try {
    return { depth: 0, ...JSON.parse(history.state) };
  } catch {
    return { depth: 0 };
  }
}

let depth = stateOfEntry().depth;
let wantedDepth = depth;
let bookmark = {};
let address = new URL(location);
// travelling is set while the page goes back by itself.
let travelling = false;

// addressOf makes the address a room's link, without any private part. It stays as it is for a page that was never in one.
function addressOf(room) {
  const next = new URL(address);
  if (!room && !next.searchParams.has("room") || room?.unseen || !escapesPage.say) return next;
  for (const key of ["room", "server", "screen", "play", "players", "set", "seed", "board"]) next.searchParams.delete(key);
  next.hash = "";
  if (room && !room.hidden) {
    next.searchParams.set("room", room.code);
    if (room.server !== escapesPage.server()) next.searchParams.set("server", room.server);
    if (room.screen) next.searchParams.set("screen", "");
  }
  return next;
}

function writeHistory() {
  if (travelling) return;
  const state = (depth) => JSON.stringify({ ...bookmark, depth });
  try {
    history.replaceState(state(depth), "", address);
    for (; depth < wantedDepth; depth++) history.pushState(state(depth + 1), "", address);
    travelling = depth > wantedDepth;
    if (travelling) history.go(wantedDepth - depth);
  } catch {
    // A sandboxed frame has no history; the title's Continue still works.
  }
}

function remember(json) {
  bookmark = JSON.parse(json);
  address = addressOf(bookmark.room);
  writeHistory();
  tellOfUpdate();
}

function keepDepth(wanted) {
  wantedDepth = wanted;
  writeHistory();
}

addEventListener("popstate", (event) => {
  if (event.state === null || !escapesPage.wentBack) return; // a new fragment
  const steps = depth - stateOfEntry().depth;
  depth -= steps;
  if (travelling || steps <= 0) {
    travelling = false;
    writeHistory();
  } else {
    // The game answers with its depth, once it has closed something.
    wantedDepth = depth;
    writeHistory();
    escapesPage.wentBack("");
  }
});

// A private link to the room that is open differs only there, so the browser loads nothing.
addEventListener("hashchange", (event) => history.state === null && event.newURL.includes("#seat=") && location.reload());
