// node server.js PORT BOX.json: boardgame.io with its defaults, which keep matches in memory.

const { Server } = require("boardgame.io/server");
const { chronoMots } = require("./game.js");

const [port, box] = process.argv.slice(2);
Server({ games: [chronoMots(require(box))], origins: [] }).run({
  port: { host: "127.0.0.1", port: Number(port) },
});
