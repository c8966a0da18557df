import { photoSide } from "#contract/identity";
import { startExclusion } from "#modules/doors/safer-play";
import {
  decideCheck,
  findCurrentCheck,
  saveIdentityPhoto,
  submitIdentity,
} from "#modules/people/identity";
import type { Member } from "#modules/people/members";
import { importList, readBreak, savePreferences, setLimit } from "#modules/people/protection";
import type { Platform } from "#platform/platform";
import { samplePhoto } from "../adapters/sandbox/id-photos.ts";
import { demoMember } from "./demo-members.ts";
import { accepted, type DemoStep, demoAuthor } from "./demo-step.ts";

const RESTRICTED_LIST = `Name,Date of birth,Reference
Demo Restricted Person,1990-01-01,DEMO-1
Demo Listed Official,1975-06-12,DEMO-2`;

/** An identity to review, a shared ID, a restricted person, an excluded player and one with limits. */
export const demoProtection: DemoStep = {
  name: "identity checks and player protection",
  async run(platform) {
    const author = demoAuthor(platform);
    const careful = await demoMember(platform, "demo_limits");
    await verifyDemoMember(platform, careful, "Demo Careful Player", "0000-0000-0001");
    accepted(await savePreferences(platform, careful.id, { acceptsMarketing: true }));
    for (const [kind, amount] of [
      ["deposit", "2000"],
      ["loss", "1000"],
    ] as const) {
      accepted(
        await setLimit(platform, { memberId: careful.id }, { kind, period: "week", amount }),
      );
    }

    await submit(
      platform,
      await demoMember(platform, "demo_pending"),
      "Demo Player",
      "0000-0000-0000",
    );
    await submit(
      platform,
      await demoMember(platform, "demo_same_id"),
      "Demo Restricted Person",
      "0000-0000-0001",
    );
    accepted(
      await importList(platform, author, Buffer.from(RESTRICTED_LIST), {
        list: "restricted",
        mode: "add",
      }),
    );

    const { id: memberId } = await demoMember(platform, "demo_excluded");
    if (await readBreak(platform.db, memberId, author.now)) return;
    const staff = { author, reason: "Demo: asked for it in a chat" };
    accepted(await startExclusion(platform, { memberId, staff }, 6));
  },
};

async function submit(
  platform: Platform,
  { id }: Member,
  payeeName: string,
  idNumber: string,
): Promise<void> {
  if (await findCurrentCheck(platform.db, id)) return;
  for (const side of photoSide.options) {
    accepted(await saveIdentityPhoto(platform, id, side, await samplePhoto(side)));
  }
  const application = {
    payeeName,
    idNumber,
    idType: "other",
    birthday: "1990-01-01",
    address: "1 Demo Street, Manila",
    permanentAddress: "1 Demo Street, Manila",
    placeOfBirth: "Manila",
    nationality: "Filipino",
    employer: "Demo Company",
    occupation: "Tester",
    sourceOfIncome: "Salary",
  } as const;
  accepted(await submitIdentity(platform, id, application));
}

export async function verifyDemoMember(
  platform: Platform,
  member: Member,
  payeeName: string,
  idNumber: string,
): Promise<void> {
  await submit(platform, member, payeeName, idNumber);
  const check = await findCurrentCheck(platform.db, member.id);
  if (check?.status !== "pending") return;
  accepted(await decideCheck(platform, demoAuthor(platform), check.id, { action: "approve" }));
}
