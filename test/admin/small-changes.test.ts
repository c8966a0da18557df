import { randomUUID } from "node:crypto";
import sharp from "sharp";
import { expect, test } from "vitest";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { decide, gameOf } from "../lottery/support.ts";
import { publicIdOf } from "../protection/support.ts";

const site = await siteForSuite();
const staff = await newStaff(site);
const reason = "The player asked";
const photo = await sharp({ create: { width: 500, height: 500, channels: 3, background: "red" } })
  .png()
  .toBuffer();

async function newPlayer(changes = {}) {
  const player = await site.newPlayer(changes);
  const id = await publicIdOf(player);
  return { ...player, id, path: `/admin/api/players/${id}` };
}

test.each(["logo", "cover", "qr"])("an uploaded %s is served as a picture", async (kind) => {
  const reply = await staff.fetch(`POST /admin/api/uploads/${kind}`, photo);
  const served = await fetch(site.url + (await reply.json()).value.url);
  expect(served.headers.get("content-type")).toMatch(/^image\//);
});

test("staff tag a player, write to them and correct their birthday", async () => {
  const player = await newPlayer();
  await staff.value(`PUT ${player.path}/tags`, { tag: "Regular", isOn: true });
  await staff.value(`POST ${player.path}/messages`, { title: "Hello", body: "Welcome back." });
  await staff.value(`PUT ${player.path}/birthday`, { birthday: "1980-01-01", reason });

  expect((await staff.value(`GET ${player.path}`)).tags).toEqual(["regular"]);
  expect((await player.value("GET /wps/relay/inbox")).list).toContainEqual(
    expect.objectContaining({ title: "Hello" }),
  );
  expect((await player.value("GET /wps/member/info/profile")).birthday).toBe("1980-01-01");
});

test("staff exclude one player, and reopen another's account", async () => {
  const [excluded, closed] = [await newPlayer({ deposit: "100" }), await newPlayer()];
  await staff.value(`POST ${excluded.path}/exclusion`, { months: 6, reason });
  expect((await excluded.rollDice("1")).success).toBe(false);

  await closed.value("POST /wps/member/close", {});
  await staff.value(`POST ${closed.path}/reopen`, { reason });
  expect((await staff.value(`GET ${closed.path}`)).status).toBe("active");
});

test("support takes a chat, and saves a reply", async () => {
  const player = await newPlayer();
  await player.value("POST /wps/relay/chat/messages", { text: "Hello", messageKey: "1" });
  await staff.value(`PUT /admin/api/chats/${player.id}/assignee`, {
    from: null,
    to: staff.username,
  });
  const { conversation } = await staff.value(`GET /admin/api/chats/${player.id}`);
  expect(conversation.assignedTo).toBe(staff.username);

  await staff.value("POST /admin/api/support/replies", { title: "Thanks", text: "Salamat po." });
  expect(JSON.stringify(await staff.value("GET /admin/api/support/desk"))).toContain("Salamat po.");
});

test("a player adds to a case, and support closes it", async () => {
  const player = await newPlayer({ deposit: "100" });
  const { roundId: reference } = (await player.rollDice("10")).value;
  const report = { requestKey: randomUUID(), kind: "round", reference, text: "Please check." };
  const { caseNumber } = await player.value("POST /wps/relay/cases", report);
  await player.value(`POST /wps/relay/cases/${caseNumber}/messages`, { text: "It was at noon." });

  const path = `/admin/api/cases/${caseNumber}`;
  const { version, messages } = await staff.value(`GET ${path}`);
  expect(messages).toHaveLength(2);
  await staff.value(`PUT ${path}`, { status: "closed", assignedTo: null, version });
  expect((await staff.value(`GET ${path}`)).status).toBe("closed");
});

test("support reveals how to reach somebody who has lost their account", async () => {
  const given = { account: "lost_one", contact: "me@example.com" };
  const request = { ...given, text: "Lost my phone", requestKey: randomUUID() };
  const { caseNumber } = await site.visitor.value("POST /wps/relay/recovery", request);
  expect(await staff.value(`POST /admin/api/cases/${caseNumber}/reveal`)).toEqual(given);
});

test("a reset ends a colleague's session, and signing out ends one's own", async () => {
  const [owner, colleague] = [await newStaff(site), await newStaff(site, "support")];
  const { staff: accounts } = await owner.value("GET /admin/api/staff");
  const { id } = accounts.find(({ username }) => username === colleague.username);
  await owner.value(`POST /admin/api/staff/${id}/reset`, { reason: "A lost phone" });
  await owner.value("DELETE /admin/api/session");
  for (const one of [owner, colleague]) {
    expect((await one.call("GET /admin/api/session")).status).toBe(401);
  }
});

test("a lottery stays on sale however many of its next draws are cancelled", async () => {
  const issues = new Set();
  for (let count = 0; count < 4; count += 1) {
    const game = await gameOf(site, "five-daily");
    expect((await decide(staff, game, "cancel")).success).toBe(true);
    issues.add(game.issue);
  }
  expect(issues.size).toBe(4);
});
