import type { Cover } from "../cover.ts";
import { sevens } from "../shapes.ts";
import { slotThemes } from "../themes.ts";

export default slotThemes.map(({ gameId, palette, font, hero, props }): Cover => {
  const [first = "", second = ""] = gameId.split("-");
  const centre = hero === "sevens" ? { scene: [sevens([108, 104, 150])] } : { hero };
  return { gameId, palette, font, title: [first, second], props: [props[1], props[2]], ...centre };
});
