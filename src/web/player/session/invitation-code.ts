import { deviceStorage } from "#shared/storage.ts";

const KEY = "affiliateCode";
const QUERY_NAMES = ["affiliateCode", "referralCode", "invite"];

/** Keeps the code from the link that brought the visitor, through browsing and reloads. */
export function rememberInvitationCode(search: string): void {
  const query = new URLSearchParams(search);
  const code = QUERY_NAMES.map((name) => query.get(name)).find(Boolean);
  // Some apps append "?fbclid=…" to a link that already has a query.
  const [bareCode] = code?.trim().split(/[?#]/) ?? [];
  if (bareCode) deviceStorage.write(KEY, bareCode.slice(0, 32));
}

export function storedInvitationCode(): string | undefined {
  return deviceStorage.read<string>(KEY);
}
