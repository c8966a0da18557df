import { readdirSync } from "node:fs";
import { appIcons, avatars, categoryIcons } from "./badges.ts";
import { banners } from "./banners.ts";
import { type Picture, save } from "./canvas.ts";
import { type Cover, drawCover } from "./cover.ts";
import { emblems } from "./emblems.ts";
import { idSamples } from "./id-samples.ts";
import { marquees } from "./marquees.ts";
import { fishingPictures } from "./sea/pictures.ts";
import { symbolSheets } from "./symbols.ts";

async function covers(): Promise<Picture[]> {
  const folder = new URL("covers/", import.meta.url);
  const lists: { default: Cover[] }[] = await Promise.all(
    readdirSync(folder).map((file) => import(new URL(file, folder).href)),
  );
  return lists.flatMap((list) => list.default).map(drawCover);
}

/** `npx tsx scripts/art/main.ts [part of a path]…` draws every picture, or those that match. */
const wanted = process.argv.slice(2);
const drawers = [
  covers,
  emblems,
  marquees,
  banners,
  categoryIcons,
  avatars,
  appIcons,
  symbolSheets,
  idSamples,
  fishingPictures,
];
const pictures = (await Promise.all(drawers.map((draw) => draw())))
  .flat()
  .filter(({ path }) => wanted.length === 0 || wanted.some((part) => path.includes(part)));

for (const picture of pictures) await save(picture);
console.log(`Drew ${pictures.length} pictures.`);
