import { randomInt } from "node:crypto";
import { samplePhoto } from "../../src/server/adapters/sandbox/id-photos.ts";
import { newStaff } from "./staff.ts";

export async function uploadIdPhoto(site, player, side: string, body: Uint8Array) {
  const response = await fetch(`${site.url}/wps/member/identity/photo?side=${side}`, {
    method: "PUT",
    headers: {
      authorization: `Bearer ${player.session.token}`,
      "content-type": "application/octet-stream",
    },
    body,
  });
  return { status: response.status, ...(await response.json()) };
}

export function identityDetails(changes = {}) {
  return {
    payeeName: "Juan dela Cruz",
    birthday: "1990-05-17",
    idType: "national_id",
    idNumber: String(randomInt(1e11, 1e12)),
    address: "1 Test Street, Manila",
    nationality: "Filipino",
    occupation: "Driver",
    sourceOfIncome: "Salary",
    placeOfBirth: "Cebu",
    permanentAddress: "2 Test Street, Cebu",
    employer: "Test Lines",
    ...changes,
  };
}

/** Sends the three sample photos and the details, and gives the reply. */
export async function submitIdentity(site, player, changes = {}) {
  await Promise.all(
    (["front", "back", "selfie"] as const).map(async (side) =>
      uploadIdPhoto(site, player, side, await samplePhoto(side)),
    ),
  );
  return player.call("POST /wps/member/identity", identityDetails(changes));
}

export async function pendingCheckOf(staff, player): Promise<string> {
  const { list } = await staff.value(`GET /admin/api/identity?username=${player.username}`);
  return list[0].id;
}

/** Has a player verified as Juan dela Cruz, or as `payeeName`, by `staff` or by a new reviewer. */
export async function verifyIdentity(site, player, { staff, ...changes } = {}) {
  const sent = await submitIdentity(site, player, changes);
  if (!sent.success) throw new Error(`The identity check was refused: ${sent.message}`);
  const reviewer = staff ?? (await newStaff(site, "compliance"));
  const id = await pendingCheckOf(reviewer, player);
  await reviewer.value(`POST /admin/api/identity/${id}/decision`, { action: "approve" });
}
