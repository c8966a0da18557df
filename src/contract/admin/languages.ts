import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { fileBody } from "../fields.ts";
import { installedLanguage, languageCode } from "../languages.ts";
import { version } from "./fields.ts";

const name = z.string().trim().min(1).max(40);
const params = z.object({ code: languageCode });

const standing = z.object({
  /** Players can choose it. Otherwise it is a draft. */
  published: z.boolean(),
  /** A speaker has checked the strings that came with the release. */
  reviewed: z.boolean(),
});

const languageRow = installedLanguage.extend({ ...standing.shape, isShipped: z.boolean() });

export const LONGEST_STRING = 2_000;

const translation = languageRow.extend({
  /** `text` is empty where players see the English source. */
  strings: z.array(z.object({ id: z.string(), source: z.string(), text: z.string() })),
});

const languageEdit = z.object({
  name,
  /** Only the strings that change, by id. An empty one goes back to the release's own. */
  strings: z.record(z.string().max(100), z.string().trim().max(LONGEST_STRING)),
  version,
});

export type LanguageRow = z.output<typeof languageRow>;
export type LanguageStanding = z.output<typeof standing>;
export type Translation = z.output<typeof translation>;
export type LanguageEdit = z.output<typeof languageEdit>;

const editing = { access: "staff", permission: "site.edit" } as const;

export const listLanguageRows = endpoint({
  route: "GET /admin/api/languages",
  summary: "Every language, drafts included, for whoever writes a text in them",
  access: "staff",
  permission: "own-account",
  reply: z.object({ list: z.array(languageRow) }),
});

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
  summary: "Install a language (at most 30). It is a draft until it is published",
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

export const changeStanding = endpoint({
  route: "PUT /admin/api/languages/:code/standing",
  summary: "Publish a language or make it a draft, and say whether it has been reviewed",
  ...editing,
  params,
  body: standing,
});

export const exportLanguage = endpoint({
  route: "GET /admin/api/languages/:code/strings.po",
  summary: "Every string with its translation, as a PO file",
  access: "staff",
  permission: "site.view",
  params,
  produces: "text/x-gettext-translation",
});

export const importLanguage = endpoint({
  route: "POST /admin/api/languages/:code/import",
  summary:
    "Take the translations of a PO file of up to 2 MB: all of them, or none if one is broken",
  ...editing,
  params,
  body: fileBody,
  bodyLimit: 2 * 1024 * 1024,
  reply: z.object({
    changed: z.number(),
    unchanged: z.number(),
    /** Empty or marked fuzzy, and so left out. */
    unfinished: z.number(),
    /** For strings that this release does not have, and so left out. */
    unknown: z.number(),
  }),
});

export const removeLanguage = endpoint({
  route: "DELETE /admin/api/languages/:code",
  summary: "Remove a language other than English",
  ...editing,
  params,
});
