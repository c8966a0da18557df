import { Trans, useLingui } from "@lingui/react/macro";
import { Ticket } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { admit } from "#player/session/admission.ts";
import { Button } from "#player/ui/button.tsx";
import { TextField } from "#player/ui/field.tsx";
import { Form } from "#player/ui/layout.tsx";
import { errorMessage } from "#shared/i18n.ts";
import { OfferSheet } from "./offer-sheet.tsx";
import { useCodeSearch } from "./use-rewards.ts";

export function CodeForm(): ReactNode {
  const { t } = useLingui();
  const [code, setCode] = useState("");
  const search = useCodeSearch();

  function type(typed: string): void {
    setCode(typed);
    search.reset();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (admit("real-member")) search.mutate(code);
  }

  return (
    <>
      <Form onSubmit={submit}>
        <TextField
          label={t`Promo code`}
          leading={<Ticket size={20} />}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          maxLength={64}
          error={search.error ? errorMessage(search.error) : undefined}
          value={code}
          onChange={(event) => type(event.target.value)}
          trailing={
            <Button
              type="submit"
              size="small"
              variant="quiet"
              busy={search.isPending}
              disabled={code.trim() === ""}
            >
              <Trans>Check</Trans>
            </Button>
          }
        />
      </Form>
      {search.data && <OfferSheet offer={search.data} code={code} onClose={search.reset} />}
    </>
  );
}
