// Keeps the screen on. Wake Lock needs HTTPS; elsewhere a silent film plays, on the terms that
// phones set: it has a sound track, is not muted, and has no `loop` attribute. See docs/sound.md.

const REWIND_MS = 30_000; // the film lasts 40 s

let wanted = false;
let asking = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
/** @type {HTMLVideoElement | undefined} */
let film;
let filmAllowed = false;

function makeFilm() {
  const video = document.createElement("video");
  const kind = video.canPlayType('video/mp4; codecs="avc1.42E00A, mp4a.40.2"') ? "mp4" : "webm";
  video.playsInline = video.disableRemotePlayback = true;
  video.tabIndex = -1;
  video.setAttribute("aria-hidden", "true");
  video.style.cssText = "position:fixed;left:0;bottom:0;width:1px;height:1px;opacity:.01;pointer-events:none";
  let rewinding = 0;
  const rewind = () => {
    video.currentTime = 0;
  };
  video.addEventListener("play", () => {
    clearInterval(rewinding);
    rewind();
    rewinding = setInterval(rewind, REWIND_MS);
  });
  video.addEventListener("pause", () => clearInterval(rewinding));
  video.addEventListener("ended", sync);
  document.body.append(video);
  // As a blob, it needs no range requests, and rewinding it never touches the network.
  fetch(new URL(`awake.${kind}`, import.meta.url))
    .then((response) => (response.ok ? response.blob() : Promise.reject(response.status)))
    .then((blob) => {
      video.src = URL.createObjectURL(new Blob([blob], { type: `video/${kind}` }));
      sync();
    })
    .catch(() => {
      video.remove(); // The next tap tries again.
      film = undefined;
      filmAllowed = false;
    });
  return video;
}

const needed = () => wanted && !document.hidden;

function playFilm() {
  film ??= makeFilm();
  if (film.paused) film.play().catch(() => {});
}

async function takeLock() {
  if (asking || (lock && !lock.released)) return;
  asking = true;
  try {
    lock = await navigator.wakeLock.request("screen");
    film?.pause();
    if (!needed()) sync();
  } catch {
    if (needed()) playFilm(); // Refused, as in a battery-saving mode.
  } finally {
    asking = false;
  }
}

function sync() {
  if (!needed()) {
    film?.pause();
    lock?.release().catch(() => {});
    lock = undefined;
  } else if (navigator.wakeLock) takeLock();
  else playFilm();
}

function onTap() {
  // iOS lets a film start by itself only if it was once started by a tap, and a guesser may
  // not tap again after the lobby.
  if (!navigator.wakeLock && !filmAllowed) {
    filmAllowed = true;
    playFilm();
  }
  sync();
}

for (const type of ["click", "keyup"]) addEventListener(type, onTap, true);
addEventListener("touchend", sync, true);
document.addEventListener("visibilitychange", sync);

/** @param {boolean} on */
export function stayAwake(on) {
  wanted = on;
  sync();
}
