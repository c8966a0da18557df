export { mountUploads } from "./routes.ts";
export { storePicture } from "./store-picture.ts";
