// Loads the page's code. If the Wi-Fi loses a file on the way, it starts again once the server answers.
async function startAgain() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const answer = await fetch(location.href, { cache: "no-store" }).catch(() => null);
    if (answer && answer.status < 500) return location.reload();
  }
}

const styled = getComputedStyle(document.documentElement).getPropertyValue("--ink");
const script = Object.assign(document.createElement("script"), {
  type: "module",
  src: new URL("main.js", import.meta.url).href,
  onerror: startAgain,
});
if (styled) document.head.append(script);
else startAgain();
