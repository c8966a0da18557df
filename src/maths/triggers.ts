/** Whether a promotion's reward waits for a deposit. */
export function followsDeposit({ trigger }: { trigger: string }): boolean {
  return trigger === "first_deposit" || trigger === "reload";
}
