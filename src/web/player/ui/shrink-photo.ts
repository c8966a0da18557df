const LONGEST_EDGE = 1_600;
const QUALITY = 0.82;

/** A file that the browser cannot draw is left as it is, and the server says what is wrong with it. */
export async function shrinkPhoto(file: Blob): Promise<{ file: Blob; isReadable: boolean }> {
  // An image element, unlike an older createImageBitmap, turns a photo upright by its metadata.
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return { file: (await redraw(image)) ?? file, isReadable: true };
  } catch {
    return { file, isReadable: false };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function redraw(image: HTMLImageElement): Promise<Blob | null> {
  const scale = Math.min(1, LONGEST_EDGE / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(image.naturalWidth * scale);
  canvas.height = Math.round(image.naturalHeight * scale);
  const context = canvas.getContext("2d");
  if (!context) return Promise.resolve(null);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
}
