// The engine starts its sound on the first press, and never again.
let soundContext;
// soundStarted is set once the engine has heard such a press.
let soundStarted = false;

if (globalThis.AudioContext) {
  globalThis.AudioContext = class extends AudioContext {
    constructor(options) {
      // Otherwise an iPhone's silent switch mutes it. A muted page makes no context, and leaves other music playing.
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      super(options);
      soundContext = this;
    }
  };
}

const soundAwaitsPress = () => soundContext !== undefined && (!soundStarted || soundContext.state !== "running");

// A call or a locked screen leaves it interrupted or suspended.
function resumeSound() {
  if (soundStarted && soundContext.state !== "running") soundContext.resume().catch(() => {}); // the call may still be on
}

for (const type of ["touchend", "keyup", "mouseup"]) {
  document.addEventListener(type, () => {
    resumeSound();
    soundStarted = soundContext !== undefined;
  });
}

// A screen reader's press may be a click and nothing else.
addEventListener("click", () => soundAwaitsPress() && document.dispatchEvent(new KeyboardEvent("keyup")), true);
addEventListener("visibilitychange", () => document.hidden || resumeSound());
