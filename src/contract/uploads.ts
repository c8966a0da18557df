import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { fileBody } from "./fields.ts";

export const readUpload = endpoint({
  route: "GET /uploads/:name",
  summary: "An uploaded picture",
  access: "public",
  alwaysOpen: true,
  params: z.object({ name: z.string().max(80) }),
  produces: "image/webp",
});

const picture = {
  access: "staff",
  body: fileBody,
  bodyLimit: 5 * 1024 * 1024,
  reply: z.object({ url: z.string() }),
} as const;

export const uploadLogo = endpoint({
  route: "POST /admin/api/uploads/logo",
  summary: "Upload a logo, which is fitted within 720 by 420",
  permission: "site.edit",
  ...picture,
});

export const uploadBanner = endpoint({
  route: "POST /admin/api/uploads/banner",
  summary: "Upload a picture for content, which is cropped to 750 by 320",
  permission: "content.edit",
  ...picture,
});

export const uploadCover = endpoint({
  route: "POST /admin/api/uploads/cover",
  summary: "Upload a game's cover, which is cropped to 216 by 288",
  permission: "catalog.edit",
  ...picture,
});
