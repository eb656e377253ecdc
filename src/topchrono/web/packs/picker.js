// In the lobby: the pack that this room plays with.
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { ownerKey } from "../lib/memory.js";
import { t } from "../lib/text.js";
import { openEditor } from "./editor.js";
import { size } from "./shelf.js";
import { myPacks } from "./store.js";

/** @param {import("../room/table.js").Table} table @param {string} kind */
export function packPicker(table, kind) {
  const inUse = table.room.packs[kind];
  const use = (/** @type {{ id: string }} */ pack) =>
    table.play({ type: "use-pack", pack: pack.id, key: ownerKey() });
  if (inUse) {
    const drop =
      table.isHost && iconButton("close", t("pack.drop"), () => table.play({ type: "drop-pack", kind }));
    return h(
      "div.written",
      null,
      h("span", null, h("strong", null, inUse.name), " · ", size({ kind, ...inUse })),
      drop,
    );
  }
  if (!table.isHost) return null;
  const mine = (myPacks() ?? []).filter((pack) => pack.kind === kind);
  return h(
    "div.stack",
    null,
    mine.map((pack) =>
      button(".pack", [t("pack.use", { name: pack.name }), " ", h("small", null, size(pack))], () =>
        use(pack),
      ),
    ),
    button("", [icon("plus"), t("pack.import")], () => openEditor({ kind, saved: use })),
  );
}
