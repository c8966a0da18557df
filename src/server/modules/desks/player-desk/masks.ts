/** Enough to confirm a number with the player, and not enough to call it. */
export function maskPhone(number: string): string {
  return `${number.slice(0, 3)}•••••••${number.slice(-3)}`;
}

export function maskEmail(address: string): string {
  return `${address.slice(0, 1)}•••${address.slice(address.lastIndexOf("@"))}`;
}
