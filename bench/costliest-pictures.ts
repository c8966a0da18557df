import sharp, { type Sharp } from "sharp";

/** Just under the largest upload. What follows a picture's end is ignored, but is held in memory too. */
const FILE_BYTES = 14_500_000;

function square(side: number): Sharp {
  return sharp({ create: { width: side, height: side, channels: 4, background: "#a04080c0" } });
}

/** The largest that the server takes of each form that a decoder holds whole, and of those that it streams. */
export async function costliestPictures(): Promise<Buffer[]> {
  const forms = [
    square(4_030).toColourspace("rgb16").png({ progressive: true }),
    square(7_200).png(),
    square(4_650).jpeg({ progressive: true, chromaSubsampling: "4:4:4" }),
    square(5_700).webp({ lossless: true, effort: 0 }),
  ];
  const files: Buffer[] = [];
  for (const form of forms) files.push(Buffer.concat([await form.toBuffer()], FILE_BYTES));
  return files;
}
