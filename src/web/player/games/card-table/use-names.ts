import { useLingui } from "@lingui/react/macro";
import type { DealtHand } from "#contract/dealt-hand";

export function useNames({ players }: DealtHand): string[] {
  const { t } = useLingui();
  return players.map(({ name, isMe, isBot }) => {
    if (isMe) return t`You`;
    return isBot ? t`${name} (bot)` : name;
  });
}
