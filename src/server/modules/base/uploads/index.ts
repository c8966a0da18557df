export { findUpload } from "./read-upload.ts";
export { mountUploads } from "./routes.ts";
export { reencode, storePicture, storeStaffPicture } from "./store-picture.ts";
