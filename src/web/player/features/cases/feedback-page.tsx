import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { countWords, FEEDBACK_WORDS } from "#maths/feedback-rules";
import { Card, Page } from "#player/ui/layout.tsx";
import { Chips } from "#player/ui/tabs.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { OwnCases } from "./own-cases.tsx";
import { TextForm } from "./text-form.tsx";
import { useOpenCase } from "./use-cases.ts";

export function FeedbackPage(): ReactNode {
  const { t } = useLingui();
  const [topic, setTopic] = useState("suggestion");
  const open = useOpenCase();
  const { fewest, most } = FEEDBACK_WORDS;
  const lengthRule = t`Feedback must be between ${fewest} and ${most} words.`;
  const topics = [
    { value: "suggestion", label: t`Suggestion` },
    { value: "complaint", label: t`Complaint` },
    { value: "other", label: t`Other` },
  ];

  function check(text: string): string | undefined {
    const words = countWords(text);
    return words < fewest || words > most ? lengthRule : undefined;
  }

  async function send(text: string): Promise<void> {
    await open.mutateAsync({ kind: "feedback", reference: topic, text });
    toast.success(t`Thank you. We have your feedback.`);
  }

  return (
    <Page>
      <Card title={t`Tell us what you think`}>
        <TextForm label={t`Your feedback`} hint={lengthRule} check={check} send={send}>
          <Chips label={t`Topic`} options={topics} value={topic} onChange={setTopic} />
        </TextForm>
      </Card>
      <OwnCases />
    </Page>
  );
}
