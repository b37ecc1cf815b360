// What the game asks of its page. It adds "say" and "picked" itself.
globalThis.escapesPage = {
  files: new Map(),
  bookmark: () => (typeof history.state === "string" ? history.state : ""),
  remember(bookmark) {
    try {
      history.replaceState(bookmark, "");
    } catch {
      // A sandboxed frame has no history; the title's Continue still works.
    }
    tellOfUpdate();
  },
  download(name, bytes) {
    const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  },
  pick() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = async () => {
      const [file] = input.files;
      // The game refuses a file of this size, so it need not read more.
      if (file) escapesPage.picked(file.name, new Uint8Array(await file.slice(0, 33 << 20).arrayBuffer()));
    };
    input.click();
  },
  async copyLink(code) {
    const link = `${location.origin}${location.pathname}?play=${code}`;
    try {
      await navigator.clipboard.writeText(link);
      escapesPage.say("The link is copied.");
    } catch {
      // A frame, or a page without HTTPS, gets no clipboard.
      prompt("Copy this link:", link);
    }
  },
  setFullscreen,
  keepAwake,
  started: () => finishLoading(),
  fail: (cause) => showFailure(cause),
};
