import { createHash } from "node:crypto";
import type { Metadata, ResizeOptions } from "sharp";
import { type Author, recordChange } from "#modules/base/audit";
import type { Platform } from "#platform/platform";
import { createQueue } from "#platform/queues";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";

declare module "#platform/database/sql" {
  interface Tables {
    uploads: { id: string; content: Buffer; createdAt: Date };
  }
}

const MOST_MEGAPIXELS = 52;
const LONGEST_SIDE = 16_383;
/** Most pictures are decoded a few lines at a time. An interlaced or progressive one is held whole, and 16-bit colour costs as much. */
const MOST_BYTES_HELD = 130e6;

const inQueue = createQueue({ atOnce: 1, longest: 16 });

const refuse = defineRefusals({
  not_a_picture: {
    status: 415,
    field: "file",
    message: "This file is not a PNG, JPEG or WebP picture, whatever its name says.",
  },
  picture_too_costly: {
    status: 422,
    field: "file",
    message:
      "This picture is too large in the form that it was saved in. Send a smaller copy, or a screenshot of it.",
  },
  picture_unreadable: {
    status: 422,
    field: "file",
    message: "This picture is damaged, or has more than {limit} megapixels.",
  },
});

/** Judged by its first bytes, so that no other decoder ever sees an upload. */
function isPicture(file: Uint8Array): boolean {
  const start = Buffer.from(file.subarray(0, 12)).toString("hex");
  return /^(89504e470d0a1a0a|ffd8ff|52494646.{8}57454250)/.test(start);
}

/** Upright, resized and without metadata: nothing of the original file survives. Call it outside any transaction. */
export async function reencode(
  file: Uint8Array,
  size: ResizeOptions,
  { keepsTransparency = false } = {},
): Promise<Buffer | Refusal> {
  if (!isPicture(file)) return refuse("not_a_picture");
  return inQueue(() =>
    shrink(file, size, keepsTransparency).catch(() =>
      refuse("picture_unreadable", { limit: MOST_MEGAPIXELS }),
    ),
  );
}

async function shrink(
  file: Uint8Array,
  size: ResizeOptions,
  keepsTransparency: boolean,
): Promise<Buffer | Refusal> {
  const { default: sharp } = await import("sharp");
  // Or decoded pictures would stay in memory, and take every core meanwhile.
  sharp.cache(false);
  sharp.concurrency(1);
  // Some phones' cameras write files that draw a warning and are whole all the same.
  const picture = sharp(file, { limitInputPixels: MOST_MEGAPIXELS * 1e6, failOn: "error" });
  if (isTooCostly(await picture.metadata())) return refuse("picture_too_costly");
  // Encoding a large picture's transparency takes as much memory as all the rest.
  if (!keepsTransparency) picture.flatten({ background: "white" });
  return picture.rotate().resize(size).webp({ quality: 78 }).toBuffer();
}

function isTooCostly({ format, width, height, channels, depth, isProgressive }: Metadata): boolean {
  if (Math.max(width, height) > LONGEST_SIDE) return true;
  if (format === "webp") return width * height * 4 > MOST_BYTES_HELD;
  const bytesASample = format === "jpeg" || depth === "ushort" ? 2 : 1;
  return (
    (isProgressive || depth === "ushort") &&
    width * height * channels * bytesASample > MOST_BYTES_HELD
  );
}

/** Stores a picture that anyone with its address may see. Call it outside any transaction. */
export async function storePicture(
  { db, clock }: Platform,
  file: Uint8Array,
  size: ResizeOptions,
): Promise<{ url: string } | Refusal> {
  const content = await reencode(file, size, { keepsTransparency: true });
  if (isRefusal(content)) return content;
  const id = createHash("sha256").update(content).digest("hex");
  await db
    .insertInto("uploads")
    .values({ id, content, createdAt: clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return { url: `/uploads/${id}.webp` };
}

export async function storeStaffPicture(
  platform: Platform,
  author: Author,
  file: Uint8Array,
  size: ResizeOptions,
): Promise<{ url: string } | Refusal> {
  const stored = await storePicture(platform, file, size);
  if (isRefusal(stored)) return stored;
  await recordChange(platform.db, author, { action: "picture.upload", subject: stored.url });
  return stored;
}
