// Things that fly over the page. They take no taps, and stay away when motion is to be reduced.
import { fileUrl } from "./files.js";

const COLOURS = ["#ffc531", "#f0503c", "#ff8fb1", "#7a3fd1", "#1f9d55", "#1f6fe0", "#19b8b0"];
const between = (/** @type {number} */ low, /** @type {number} */ high) => low + Math.random() * (high - low);

/** @param {HTMLElement} piece @param {string} look @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function launch(piece, look, frames, timing) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden) return;
  piece.className = `effect ${look}`;
  piece.setAttribute("aria-hidden", "true");
  document.body.append(piece);
  piece.animate(frames, { fill: "both", ...timing }).onfinish = () => piece.remove();
}

export function confetti() {
  for (let count = 0; count < 90; count++) {
    const piece = document.createElement("div");
    piece.style.background = COLOURS[count % COLOURS.length];
    const x = between(0, 100);
    const frames = [
      { transform: `translate(${x}vw, -5vh)` },
      {
        transform: `translate(${x + between(-15, 15)}vw, 105vh) rotate3d(1, 1, 1, ${between(360, 1100)}deg)`,
      },
    ];
    launch(piece, "confetti", frames, {
      duration: between(1800, 3200),
      delay: between(0, 1200),
      easing: "ease-in",
    });
  }
}

/** The screen cracks from its middle, and the shards fall. */
export function shatter() {
  const SHARDS = 14;
  const angles = Array.from(
    { length: SHARDS },
    (_, at) => ((at + between(-0.3, 0.3)) / SHARDS) * 2 * Math.PI,
  );
  const rings = angles.map(() => between(14, 30));
  const point = (/** @type {number} */ at, /** @type {number} */ radius) =>
    `${50 + radius * Math.cos(angles[at % SHARDS])}% ${45 + radius * Math.sin(angles[at % SHARDS])}%`;
  angles.forEach((angle, at) => {
    const edge = [point(at, rings[at]), point(at + 1, rings[(at + 1) % SHARDS])];
    for (const rest of [["50% 45%"], [point(at + 1, 80), point(at, 80)]]) {
      const shard = document.createElement("div");
      shard.style.clipPath = `polygon(${[...edge, ...rest]})`;
      shard.style.setProperty("--sheen", `${between(0, 360)}deg`);
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      const frames = [
        { transform: "none" },
        { transform: `translate(${x * 2}vw, ${y * 2}vh)`, offset: 0.15, easing: "ease-in" },
        { transform: `translate(${x * 30}vw, 120vh) rotate(${between(-40, 40)}deg)` },
      ];
      launch(shard, "shard", frames, { duration: between(700, 1150) });
    }
  });
}

/** @param {Element | null} element */
function middle(element) {
  const box = element?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, innerHeight / 2);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** @param {Element | null} from @param {Element | null} to @param {number} [delay] */
export function flyToken(from, to, delay = 0) {
  const [[x, y], [toX, toY]] = [middle(from), middle(to)];
  const frames = [
    { transform: `translate(${x}px, ${y}px) scale(.6)` },
    { transform: `translate(${(x + toX) / 2}px, ${Math.min(y, toY) - 60}px) scale(1.5) rotate(180deg)` },
    { transform: `translate(${toX}px, ${toY}px) scale(.6) rotate(360deg)` },
  ];
  const token = Object.assign(new Image(), { src: fileUrl("art/token.svg"), alt: "" });
  launch(token, "flying-token", frames, { duration: 900, delay, easing: "ease-in-out" });
}

/** A word that pops up and fades: the visible twin of a sound. @param {string} text */
export function burst(text) {
  const frames = [
    { transform: "translate(-50%, 0) scale(.3) rotate(-14deg)" },
    { transform: "translate(-50%, 0) scale(1.1) rotate(-6deg)", offset: 0.2 },
    { transform: "translate(-50%, -10%) rotate(-6deg)", offset: 0.8 },
    { transform: "translate(-50%, -60%) scale(0) rotate(-6deg)" },
  ];
  launch(Object.assign(document.createElement("div"), { textContent: text }), "burst", frames, {
    duration: 900,
  });
}
