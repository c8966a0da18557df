import { addStaff, setStaffPassword } from "#modules/people/staff";
import type { Platform } from "#platform/platform";
import { demoAuthor } from "./demo-step.ts";

/** Two, so that one person can try what needs a second approval. */
export const demoStaffLogins = [
  { username: "admin", role: "the owner, at /admin", staffRole: "owner" },
  { username: "manager", role: "a second approver, at /admin", staffRole: "manager" },
];

export async function setUpDemoStaff(platform: Platform, password: string): Promise<void> {
  const author = demoAuthor(platform);
  for (const { username, staffRole } of demoStaffLogins) {
    const existsAlready = await addStaff(
      platform,
      author,
      { username, role: staffRole, password },
      { mustChangePassword: false },
    );
    if (existsAlready) await setStaffPassword(platform, username, password);
  }
}
