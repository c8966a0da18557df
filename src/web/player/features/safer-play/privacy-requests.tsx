import { Trans, useLingui } from "@lingui/react/macro";
import { type FormEvent, type ReactNode, useState } from "react";
import type { PrivacyRequest } from "#contract/privacy";
import { useShowDay } from "#player/session/use-show-day.ts";
import { Button } from "#player/ui/button.tsx";
import { SelectField, TextAreaField } from "#player/ui/field.tsx";
import { Card, Form } from "#player/ui/layout.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import { toast } from "#player/ui/toast-store.ts";
import styles from "./safer-play.module.css";
import { useChange } from "./use-change.ts";
import { makePrivacyRequest, usePrivacyRequests } from "./use-privacy-requests.ts";

type Kind = PrivacyRequest["kind"];

function useKindNames(): Record<Kind, string> {
  const { t } = useLingui();
  return {
    access: t`See my data`,
    correction: t`Correct my data`,
    erasure: t`Erase my data`,
    objection: t`Stop a use of my data`,
  };
}

export function PrivacyRequests(): ReactNode {
  return (
    <>
      {usePrivacyRequests().data?.list.map((request) => (
        <Request key={request.id} {...request} />
      ))}
      <RequestForm />
    </>
  );
}

function Request({ kind, detail, dueOn, answer }: PrivacyRequest): ReactNode {
  const { t } = useLingui();
  const day = useShowDay()(dueOn);
  return (
    <Card title={useKindNames()[kind]} className={styles.request}>
      <p className="muted">{detail}</p>
      <p>{answer ?? t`We will answer by ${day}.`}</p>
    </Card>
  );
}

function RequestForm(): ReactNode {
  const { t } = useLingui();
  const [kind, setKind] = useState<Kind>("correction");
  const [detail, setDetail] = useState("");
  const { mutate, isPending, error } = useChange(makePrivacyRequest);

  function send(event: FormEvent): void {
    event.preventDefault();
    function onSuccess(): void {
      setDetail("");
      toast.success(t`Request sent`, toast.SAVED);
    }
    mutate({ kind, detail }, { onSuccess });
  }

  return (
    <Form onSubmit={send}>
      <SelectField
        label={t`I want to`}
        hint={
          kind === "erasure"
            ? t`The law makes us keep some records for years after an account closes.`
            : undefined
        }
        value={kind}
        onChange={({ target }) => setKind(target.value as Kind)}
      >
        {Object.entries(useKindNames()).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </SelectField>
      <TextAreaField
        label={t`Tell us more`}
        maxLength={2_000}
        value={detail}
        onChange={({ target }) => setDetail(target.value)}
      />
      <RefusalNote error={error} />
      <Button type="submit" wide busy={isPending} disabled={detail.trim().length < 3}>
        <Trans>Send the request</Trans>
      </Button>
    </Form>
  );
}
