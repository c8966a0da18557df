import type { Cover } from "../cover.ts";
import { sevens } from "../shapes.ts";
import { slotArt } from "../slot-art.ts";

export default slotArt.map(({ gameId, palette, font, hero, pictures }): Cover => {
  const [first = "", second = ""] = gameId.split("-");
  const centre = hero === "sevens" ? { scene: [sevens([108, 104, 150])] } : { hero };
  const props: Cover["props"] = [pictures[0], pictures[1]];
  return { gameId, palette, font, title: [first, second], props, ...centre };
});
