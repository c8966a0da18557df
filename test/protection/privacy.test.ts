import { expect, test } from "vitest";
import { privacySettings, saveSettings, termsSettings } from "#modules/base/settings";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { readyPlayer } from "../cashier/support.ts";
import { tryDeposit } from "./support.ts";

const site = await siteForSuite();
const owner = await newStaff(site);

test("changed terms stop deposits and bets until they are accepted, and never a withdrawal", async () => {
  const player = await readyPlayer(site, owner, { waived: false });
  const accept = (document, version) =>
    player.call("POST /wps/member/legal", { list: [{ document, version }] });
  await saveSettings(site.platform, termsSettings, { version: "2", text: "Be fair." });
  await saveSettings(site.platform, privacySettings, { version: "B", text: "We keep little." });

  expect((await tryDeposit(player)).errorCode).toBe("legal_text_changed");
  expect((await player.withdraw("500")).success).toBe(true);
  expect((await accept("terms", "1")).errorCode).toBe("legal_version_stale");
  expect((await accept("terms", "2")).value.list).toEqual([{ document: "privacy", version: "B" }]);
  expect((await player.rollDice("1")).data).toEqual({ link: "/m/privacy" });
  await accept("privacy", "B");

  expect((await player.rollDice("1")).success).toBe(true);
  expect((await (await site.newPlayer()).value("GET /wps/member/legal")).list).toEqual([]);
});
