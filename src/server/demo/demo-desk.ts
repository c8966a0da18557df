import { requestAdjustment } from "#modules/business/corrections";
import { addNote, setTag } from "#modules/desks/player-desk";
import { saveRates } from "#modules/desks/reports";
import { askForRecovery, openMemberCase } from "#modules/desks/support";
import { addSavedReply } from "#modules/people/chat";
import { admitMember } from "#modules/people/members";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { demoMember } from "./demo-members.ts";
import { accepted, type DemoStep, demoAuthor } from "./demo-step.ts";

/** An item in every staff queue. */
export const demoDesk: DemoStep = {
  name: "the staff queues",
  async run(platform) {
    const { db } = platform;
    const author = demoAuthor(platform);
    const member = await demoMember(platform, "demo");
    await openCases(platform, member.id);
    await shareADevice(platform, ["demo", "agent"], "de".repeat(16));

    const adjustment = {
      direction: "add",
      amount: "7,500",
      reason: "Demo: above the threshold, so it needs a second person",
      retryKey: "demo",
    } as const;
    accepted(await requestAdjustment(platform, author, member.publicId, adjustment));
    await addNote(platform, author, member, "Demo note: only staff see this.");
    await setTag(platform, author, member, { tag: "demo", isOn: true });
    await addSavedReply(db, author, {
      title: "Checking a round",
      text: "Open Fair play from the menu and rotate your seed. You can then check every earlier round.",
    });
    await saveRates(platform, author, {
      month: "2000-01",
      version: 0,
      percentByType: { RNG: "30" },
      countsBonusPlay: true,
      reason: "A demo rate",
    });
  },
};

async function openCases(platform: Platform, memberId: bigint): Promise<void> {
  const requestKey = "demo case";
  const round = await platform.db
    .selectFrom("rounds")
    .select("id")
    .where("memberId", "=", memberId)
    .orderBy("id")
    .executeTakeFirstOrThrow();
  const report = {
    kind: "round",
    reference: String(round.id),
    text: "Demo report: my connection dropped during this round. Was it paid?",
  } as const;
  const feedback = {
    kind: "feedback",
    reference: "suggestion",
    text: "Demo feedback: please add more games.",
  } as const;
  for (const request of [report, feedback]) {
    accepted(await openMemberCase(platform, { ...request, memberId, requestKey }));
  }

  const text = "Demo request: I lost my phone. I was born on 1 January 1990, and can show an ID.";
  await askForRecovery(platform, {
    account: "agent",
    contact: "agent@example.com",
    text,
    requestKey,
  });
}

export async function shareADevice(
  platform: Platform,
  usernames: string[],
  deviceId: string,
): Promise<void> {
  const device = { deviceId, address: "192.0.2.1", userAgent: "Demo phone" };
  for (const username of usernames) {
    const member = await demoMember(platform, username);
    await inTransaction(platform.db, (tx) =>
      admitMember(tx, member, { method: "password", device, now: platform.clock.now() }),
    );
  }
}
