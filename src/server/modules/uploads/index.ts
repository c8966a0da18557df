export { mountUploads } from "./routes.ts";
export { reencode, storePicture } from "./store-picture.ts";
