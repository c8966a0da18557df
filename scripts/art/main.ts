import { appIcons, avatars, categoryIcons } from "./badges.ts";
import { banners } from "./banners.ts";
import { save } from "./canvas.ts";
import { covers } from "./covers.ts";
import { symbolSheets } from "./symbols.ts";

/** `npx tsx scripts/art/main.ts [part of a path]` draws every picture, or those that match. */
const wanted = process.argv[2] ?? "";
const pictures = [covers, banners, categoryIcons, avatars, appIcons, symbolSheets]
  .flatMap((draw) => draw())
  .filter(({ path }) => path.includes(wanted));

for (const picture of pictures) await save(picture);
console.log(`Drew ${pictures.length} pictures.`);
