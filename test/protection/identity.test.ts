import sharp from "sharp";
import { expect, test } from "vitest";
import { saveSettings } from "#modules/base/settings";
import { checkIdentity, identitySettings, readIdentity } from "#modules/people/identity";
import { readMember } from "#modules/people/members";
import { DAY } from "#platform/clock";
import { playerOf } from "#test/client";
import {
  identityDetails,
  pendingCheckOf,
  submitIdentity,
  uploadIdPhoto,
  verifyIdentity,
} from "#test/identity";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { logInAgain, ownCopy, publicIdOf } from "./support.ts";

const site = await siteForSuite();
const staff = await newStaff(site, "compliance");
const decide = (id, action, reason?) =>
  staff.call(`POST /admin/api/identity/${id}/decision`, { action, reason });
const picture = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: "#888" } });

test("a photo is stored encrypted, upright and without its metadata, and viewing it is audited", async () => {
  const player = await site.newPlayer();
  const sideways = await picture(3000, 1500)
    .withExif({ IFD0: { Copyright: "Taken at home" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  for (const side of ["front", "back", "selfie"]) await uploadIdPhoto(site, player, side, sideways);
  await player.value("POST /wps/member/identity", identityDetails());

  const id = await pendingCheckOf(staff, player);
  const response = await staff.fetch(`GET /admin/api/identity/${id}/photos/front`);
  const shown = await sharp(await response.arrayBuffer()).metadata();
  expect([shown.width, shown.height, shown.exif]).toEqual([1000, 2000, undefined]);
  expect(response.headers.get("cache-control")).toBe("no-store");
  const { sealed } = await site.db.selectFrom("identityPhotos").select("sealed").executeTakeFirst();
  expect(Buffer.from(sealed.split(".")[1], "base64").includes("WEBP")).toBe(false);
  expect((await staff.value("GET /admin/api/audit")).list[0].action).toBe("identity.view-photo");
});

test("each thing that is missing or wrong has its own message, and the photos are kept", async () => {
  const player = await site.newPlayer();
  const upload = async (file) => (await uploadIdPhoto(site, player, "back", file)).errorCode;
  expect(await upload(Buffer.from("%PDF-1.7 not a picture"))).toBe("not_a_picture");
  expect(await upload(await picture(640, 120).png().toBuffer())).toBe("identity_photo_small");
  expect(await upload(await picture(640, 480).png().toBuffer())).toBeUndefined();
  expect((await player.call("POST /wps/member/identity", identityDetails())).message).toBe(
    "Add all three photos first. Still missing: front, selfie.",
  );

  expect((await submitIdentity(site, player, { idNumber: "12" })).field).toBe("idNumber");
  for (const wrong of [
    { birthday: "2020-01-01" },
    { birthday: "1990-02-31" },
    { payeeName: "<b>" },
    { address: " " },
  ]) {
    const reply = await player.call("POST /wps/member/identity", identityDetails(wrong));
    expect(reply.field).toBe(Object.keys(wrong)[0]);
  }
  expect((await player.value("GET /wps/member/identity")).photos).toHaveLength(3);
});

test("a rejected player sees why and tries again, and a verified name and birthday stay as they are", async () => {
  const payeeName = "Ma. Niña dela Cruz-O’Brien Jr.";
  const player = await site.newPlayer();
  const memberId = await site.memberIdOf(player);
  const gate = async (purpose) =>
    (await checkIdentity(site.platform, site.db, memberId, purpose))?.code;
  const rename = () => player.call("PUT /wps/member/info/payeename", { payeeName: "Other Name" });
  expect([await gate("deposit"), await gate("withdrawal")]).toEqual([
    undefined,
    "identity_required",
  ]);
  await saveSettings(site.platform, identitySettings, { requiredBefore: "deposit" });

  await submitIdentity(site, player);
  expect([await gate("deposit"), (await rename()).errorCode]).toEqual([
    "identity_pending",
    "identity_locked",
  ]);
  await decide(await pendingCheckOf(staff, player), "reject", "The photo is blurred.");
  expect(await player.value("GET /wps/member/identity")).toMatchObject({
    status: "rejected",
    reason: "The photo is blurred.",
    photos: [],
    details: { payeeName: "Juan dela Cruz", idType: "national_id" },
  });
  await verifyIdentity(site, player, { staff, payeeName, birthday: "1990-05-18" });

  expect(await readIdentity(site.db, memberId)).toEqual({
    status: "verified",
    verifiedName: payeeName,
  });
  expect([await gate("deposit"), (await rename()).errorCode]).toEqual([
    undefined,
    "identity_locked",
  ]);
  const correction = { birthday: "1980-01-01", reason: "Asked" };
  const path = `/admin/api/players/${await publicIdOf(player)}/birthday`;
  expect((await staff.call(`PUT ${path}`, correction)).errorCode).toBe("identity_locked");
  const [{ id }] = (await staff.value("GET /admin/api/identity?status=verified")).list;
  expect(await staff.value(`GET /admin/api/identity/${id}`)).toMatchObject({
    formerName: "Juan dela Cruz",
    formerBirthday: "1990-05-17",
    earlier: [{ reason: "The photo is blurred." }],
  });
  await decide(id, "revoke", "Your name has changed.");
  expect([await gate("withdrawal"), (await rename()).success]).toEqual(["identity_rejected", true]);
  await site.platform.outbox.drain();
  expect((await player.value("GET /wps/relay/inbox")).list[1].title).toBe(
    "Your identity is verified",
  );
});

test("of two reviewers at once one decides, and an ID that an excluded player has is not approved", async () => {
  const [first, second] = [await site.newPlayer(), await site.newPlayer()];
  for (const player of [first, second])
    await submitIdentity(site, player, { idNumber: "P1234567A" });
  const [id, secondId] = [await pendingCheckOf(staff, first), await pendingCheckOf(staff, second)];

  const replies = await Promise.all([decide(id, "approve"), decide(id, "reject", "Blurred")]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);

  const { linked } = await staff.value(`GET /admin/api/players/${await publicIdOf(first)}/linked`);
  expect(linked).toMatchObject([
    { username: second.username, sharing: expect.arrayContaining(["ID"]) },
  ]);
  await first.value("POST /wps/member/exclusion", { months: 6 });
  expect((await decide(secondId, "approve")).errorCode).toBe("identity_id_barred");
});

test("with live mode's settings nobody stakes real money before a full check, or after the ID expires", async () => {
  site.clock.set("2030-03-10T04:00:00Z");
  await saveSettings(site.platform, identitySettings, { requiredBefore: "withdrawal" });
  const player = await site.newPlayer({ deposit: "100" });
  await saveSettings(site.platform, identitySettings, identitySettings.defaults({ mode: "live" }));
  const { trialKey } = await site.visitor.value("POST /wps/member/trial");
  const trial = playerOf(
    site.url,
    await site.visitor.value("POST /wps/session/login/freeplay", { trialKey }),
  );
  expect((await trial.rollDice("1")).success).toBe(true);
  expect(await player.rollDice("1")).toMatchObject({
    errorCode: "identity_required",
    data: { link: "/m/identity" },
  });

  for (const [field, wrong] of [
    ["placeOfBirth", { placeOfBirth: " " }],
    ["permanentAddress", { permanentAddress: undefined }],
    ["employer", { employer: "" }],
    ["idExpiresOn", { idType: "passport" }],
    ["idExpiresOn", { idExpiresOn: "2031-02-30" }],
    ["idExpiresOn", { idExpiresOn: "2030-03-09" }],
  ]) {
    expect((await player.call("POST /wps/member/identity", identityDetails(wrong))).field).toBe(
      field,
    );
  }
  await verifyIdentity(site, player, { idType: "passport", idExpiresOn: "2030-03-10" });
  await site.platform.jobs.runNow("revoke-expired-ids");
  expect((await player.rollDice("1")).success).toBe(true);

  site.clock.advance(DAY / 2);
  await site.platform.jobs.runNow("revoke-expired-ids");
  const nextDay = await logInAgain(site, player);
  expect((await nextDay.rollDice("1")).errorCode).toBe("identity_rejected");
  expect((await nextDay.value("GET /wps/member/identity")).reason).toBe(
    "Your ID has expired. Please send a current one.",
  );
});

test("an ID is renewed before it expires, and the player stays verified throughout", async () => {
  site.clock.set("2030-04-01T04:00:00Z");
  const reviewer = await newStaff(site, "compliance");
  let player = await site.newPlayer();
  await verifyIdentity(site, player, { staff: reviewer, idExpiresOn: "2030-04-20" });
  const own = () => player.value("GET /wps/member/identity");
  const newId = { idNumber: "NEW-4455", idExpiresOn: "2040-04-20" };
  const send = (changes) => player.call("POST /wps/member/identity", identityDetails(changes));
  async function review(decision) {
    const id = await pendingCheckOf(reviewer, player);
    await reviewer.value(`POST /admin/api/identity/${id}/decision`, decision);
  }
  await site.platform.jobs.runNow("remind-of-expiring-ids");
  await site.platform.jobs.runNow("remind-of-expiring-ids");
  const { messages } = await ownCopy(site, player);
  expect(messages.filter(({ title }) => title === "Your ID expires soon")).toHaveLength(1);

  expect((await submitIdentity(site, player, { payeeName: "Ana Reyes" })).field).toBe("payeeName");
  expect((await send({ idExpiresOn: "2030-04-20" })).errorCode).toBe("renewal_not_newer");
  expect((await send(newId)).value.renewal.isPending).toBe(true);
  expect((await send(newId)).errorCode).toBe("identity_already_sent");
  await player.deposit("100");
  expect((await player.rollDice("1")).success).toBe(true);
  await review({ action: "reject", reason: "Too blurred" });
  const rejected = await own();
  expect(rejected).toMatchObject({ status: "verified", renewal: { reason: "Too blurred" } });
  expect(rejected.details.idNumber).not.toBe(newId.idNumber);
  expect((await readMember(site.db, await site.memberIdOf(player))).identityLocked).toBe(true);

  await submitIdentity(site, player, newId);
  await review({ action: "approve" });
  const { list } = await reviewer.value("GET /admin/api/players?search=NEW4455");
  expect(list).toMatchObject([{ username: player.username }]);
  site.clock.advance(30 * DAY);
  await site.platform.jobs.runNow("revoke-expired-ids");
  player = await logInAgain(site, player);
  expect(await own()).toMatchObject({ status: "verified", renewal: null, details: newId });
});
