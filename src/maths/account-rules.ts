export const USERNAME_PATTERN = /^[a-z][a-z0-9_]{3,15}$/;
export const PASSWORD_LENGTH = { shortest: 8, longest: 128 } as const;
export const PAYMENT_PASSWORD_PATTERN = /^\d{6}$/;
const OLDEST_AGE = 120;

const COMMON_PASSWORDS = new Set([
  "password",
  "password1",
  "password123",
  "12345678",
  "123456789",
  "1234567890",
  "qwertyui",
  "qwerty123",
  "qwertyuiop",
  "iloveyou",
  "abcd1234",
  "mahalkita",
]);

/** Usernames are trimmed and case-folded. Passwords never are. */
export function foldUsername(typed: string): string {
  return typed.normalize("NFKC").trim().toLowerCase();
}

export type PasswordProblem = "too_short" | "too_common";

/** Judges a new password. An existing one is only ever compared with its hash. */
export function findPasswordProblem(
  password: string,
  username: string,
): PasswordProblem | undefined {
  if ([...password].length < PASSWORD_LENGTH.shortest) return "too_short";
  const folded = password.toLowerCase();
  const isOneCharacter = new Set(folded).size === 1;
  const isGuessable = COMMON_PASSWORDS.has(folded) || folded === username || isOneCharacter;
  return isGuessable ? "too_common" : undefined;
}

/** Both days are YYYY-MM-DD. Someone born on 29 February has a birthday on 1 March in other years. */
export function ageOn(today: string, birthday: string): number {
  const years = Number(today.slice(0, 4)) - Number(birthday.slice(0, 4));
  return today.slice(5) < birthday.slice(5) ? years - 1 : years;
}

export function isPossibleBirthday(birthday: string, today: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(birthday)) return false;
  const date = new Date(`${birthday}T00:00:00Z`);
  const exists = !Number.isNaN(date.getTime()) && date.toISOString().startsWith(birthday);
  return exists && birthday <= today && ageOn(today, birthday) <= OLDEST_AGE;
}

export const TRIAL = { credits: "2000", hours: 24 } as const;

/** Registration fields are trimmed, except that a password is used exactly. */
export function tidyField(name: string, typed: string): string {
  return name === "paymentPassword" ? typed : typed.normalize("NFC").trim();
}

export function findFieldProblem(
  rule: { required: boolean; pattern: string | null },
  value: string,
): "required" | "format" | undefined {
  if (value === "") return rule.required ? "required" : undefined;
  const fits = rule.pattern === null || new RegExp(`^(?:${rule.pattern})$`, "u").test(value);
  return fits ? undefined : "format";
}
