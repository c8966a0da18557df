import { Trans, useLingui } from "@lingui/react/macro";
import { type FormEvent, type ReactNode, useRef, useState } from "react";
import { Button } from "#player/ui/button.tsx";
import { TextAreaField } from "#player/ui/field.tsx";
import { Form } from "#player/ui/layout.tsx";
import { errorMessage } from "#shared/i18n.ts";

interface TextFormProps {
  label: string;
  hint?: string;
  /** Says what is wrong with the text, if anything. */
  check?(text: string): string | undefined;
  send(text: string): Promise<unknown>;
  /** Fields above the text. */
  children?: ReactNode;
}

const LONGEST_TEXT = 4_000;

/** A message to support. The text stays until it has been sent. */
export function TextForm({ label, hint, check, send, children }: TextFormProps): ReactNode {
  const { t } = useLingui();
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const [isSending, setSending] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const problem = check?.(text) ?? (text.trim() ? undefined : t`Please write a few words.`);
    setError(problem);
    if (problem) return field.current?.focus();
    setSending(true);
    await send(text).then(
      () => setText(""),
      (cause: unknown) => setError(errorMessage(cause)),
    );
    setSending(false);
  }

  return (
    <Form onSubmit={submit}>
      {children}
      <TextAreaField
        ref={field}
        label={label}
        hint={hint}
        error={error}
        maxLength={LONGEST_TEXT}
        readOnly={isSending}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Button type="submit" size="large" busy={isSending}>
        <Trans>Send</Trans>
      </Button>
    </Form>
  );
}
