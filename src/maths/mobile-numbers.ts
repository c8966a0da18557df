/** "0063 920…" is how a number is dialled from abroad. */
export function withPlusSign(typed: string): string {
  return typed.replace(/^[\s(]*00[\s-]?(?=[1-9])/, "+");
}

/** The networks open Philippine prefixes faster than the phone library learns of them. */
export function isMobileNumber(parsed: { number: string; isValid(): boolean }): boolean {
  return /^\+639\d{9}$/.test(parsed.number) || parsed.isValid();
}
