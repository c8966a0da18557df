import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { installedLanguage, languageCode } from "../languages.ts";
import { version } from "./fields.ts";

const name = z.string().trim().min(1).max(40);
const params = z.object({ code: languageCode });

const translation = installedLanguage.extend({
  /** `text` is empty where players see the English source. */
  strings: z.array(z.object({ id: z.string(), source: z.string(), text: z.string() })),
});

const languageEdit = z.object({
  name,
  /** Only the strings that change, by id. An empty one goes back to the source. */
  strings: z.record(z.string().max(100), z.string().trim().max(2_000)),
  version,
});

export type Translation = z.output<typeof translation>;
export type LanguageEdit = z.output<typeof languageEdit>;

const editing = { access: "staff", permission: "site.edit" } as const;

export const readTranslation = endpoint({
  route: "GET /admin/api/languages/:code",
  summary: "Every string that players can see, with its translation",
  access: "staff",
  permission: "site.view",
  params,
  reply: translation,
});

export const addLanguage = endpoint({
  route: "POST /admin/api/languages",
  summary: "Install a language (at most 30). It shows in English until it is translated",
  ...editing,
  body: z.object({ code: languageCode, name }),
});

export const changeLanguage = endpoint({
  route: "PATCH /admin/api/languages/:code",
  summary: "Change a language's name and some of its strings",
  ...editing,
  params,
  body: languageEdit,
  bodyLimit: 1024 * 1024,
});

export const removeLanguage = endpoint({
  route: "DELETE /admin/api/languages/:code",
  summary: "Remove a language other than English",
  ...editing,
  params,
});
