import * as contract from "#contract/admin/content";
import * as languages from "#contract/admin/languages";
import type { Router } from "#platform/http/router";
import { renderMarkdown } from "#platform/markdown";
import type { Platform } from "#platform/platform";
import { addContent, changeContent, deleteContent, moveContent } from "./edit-content.ts";
import {
  addLanguage,
  changeLanguage,
  changeStanding,
  readTranslation,
  removeLanguage,
} from "./edit-language.ts";
import { listLanguageRows } from "./languages.ts";
import { itemsAt, places, presentItem } from "./placements.ts";
import { exportLanguage, importLanguage } from "./transfer-language.ts";

export function mountContentEditing(router: Router, platform: Platform): void {
  router.route(contract.listContentItems, async ({ caller, query }) => {
    const rows = await itemsAt(platform.db, places[query.placement]);
    return { list: rows.map((row) => presentItem(row, caller.now)) };
  });

  router.route(contract.addContent, ({ caller, body }) =>
    addContent(platform, caller, places[body.placement], body),
  );

  router.route(contract.changeContent, ({ caller, params, body }) =>
    changeContent(platform, caller, BigInt(params.id), body),
  );

  router.route(contract.moveContent, ({ caller, params, body }) =>
    moveContent(platform, caller, BigInt(params.id), body.position),
  );

  router.route(contract.deleteContent, ({ caller, params }) =>
    deleteContent(platform, caller, BigInt(params.id)),
  );

  router.route(contract.previewMarkdown, ({ body }) => ({ html: renderMarkdown(body.text) }));
}

export function mountLanguageEditing(router: Router, platform: Platform): void {
  router.route(languages.listLanguageRows, async () => ({
    list: await listLanguageRows(platform.db),
  }));

  router.route(languages.readTranslation, ({ params }) =>
    readTranslation(platform.db, params.code),
  );

  router.route(languages.addLanguage, ({ caller, body }) => addLanguage(platform, caller, body));

  router.route(languages.changeLanguage, ({ caller, params, body }) =>
    changeLanguage(platform, caller, params.code, body),
  );

  router.route(languages.changeStanding, ({ caller, params, body }) =>
    changeStanding(platform, caller, params.code, body),
  );

  router.raw(languages.exportLanguage, ({ params }) => exportLanguage(platform.db, params.code));

  router.route(languages.importLanguage, ({ caller, params, body }) =>
    importLanguage(platform, caller, params.code, body),
  );

  router.route(languages.removeLanguage, ({ caller, params }) =>
    removeLanguage(platform, caller, params.code),
  );
}
