import { addStaff, setStaffPassword } from "#modules/staff";
import type { Platform } from "#platform/platform";

/** Two, so that one person can try what needs a second approval. */
export const demoStaffLogins = [
  { username: "admin", role: "the owner, at /admin", staffRole: "owner" },
  { username: "manager", role: "a second approver, at /admin", staffRole: "manager" },
];

export async function setUpDemoStaff(platform: Platform, password: string): Promise<void> {
  const author = { username: "demo data", address: "local", now: platform.clock.now() };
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
