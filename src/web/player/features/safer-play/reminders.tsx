import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { SaferPlay } from "#contract/protection";
import { REALITY_MINUTES } from "#maths/limits";
import { Checkbox, SelectField } from "#player/ui/field.tsx";
import { Card } from "#player/ui/layout.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { useChange } from "./use-change.ts";
import { type Preferences, savePreferences } from "./use-safeguards.ts";

export function Reminders(saved: SaferPlay): ReactNode {
  const { t } = useLingui();
  const { mutate, isPending, variables, error } = useChange(savePreferences);
  const shown = { ...saved, ...(isPending && variables) };
  const save = (changes: Preferences): void =>
    mutate(changes, { onSuccess: () => toast.success(t`Saved`, toast.SAVED) });

  return (
    <Card>
      <SelectField
        label={t`Reality check`}
        hint={t`Pauses play to show your time and net result.`}
        value={shown.realityMinutes}
        onChange={({ target }) => save({ realityMinutes: REALITY_MINUTES[target.selectedIndex] })}
      >
        {REALITY_MINUTES.map((minutes) => (
          <option key={minutes} value={minutes}>
            {t`Every ${minutes} minutes`}
          </option>
        ))}
      </SelectField>
      <Checkbox
        checked={shown.acceptsMarketing}
        disabled={saved.break !== null}
        onChange={({ target }) => save({ acceptsMarketing: target.checked })}
      >
        <Trans>Send me offers and promotions</Trans>
      </Checkbox>
      <RefusalNote error={error} />
    </Card>
  );
}
