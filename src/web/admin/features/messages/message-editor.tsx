import { Checkbox, Group, Radio, Text, Textarea, TextInput } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import { useDebouncedValue } from "@mantine/hooks";
import type { ReactNode } from "react";
import type { BroadcastDraft, Recipients } from "#contract/admin/inbox";
import { randomId } from "#shared/random-id.ts";
import { EditorModal } from "../../ui/editor-modal.tsx";
import { MarkdownInput } from "../../ui/markdown-input.tsx";
import { MomentInput } from "../../ui/moment-input.tsx";
import { Phone, PhoneCard } from "../../ui/phone.tsx";
import { PictureInput } from "../../ui/picture-input.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { SavedFilterInput } from "../../ui/saved-filter-input.tsx";
import { TranslationsInput } from "../../ui/translations-input.tsx";
import { audienceNames } from "./audiences.ts";
import { addBroadcast, useRecipientCount } from "./use-messages.ts";

export function MessageEditor({ onClose }: { onClose(): void }): ReactNode {
  const form = useForm<BroadcastDraft>({
    initialValues: {
      messageKey: randomId(),
      audience: "list",
      isMarketing: true,
      usernames: "",
      filterId: null,
      title: "",
      body: "",
      imageUrl: null,
      translations: {},
      sendAt: null,
    },
    validate: { title: isNotEmpty("Give it a title."), body: isNotEmpty("Write the message.") },
  });
  const { audience, sendAt } = form.values;

  const preview = (
    <Phone>
      <PhoneCard {...form.values} />
    </Phone>
  );
  return (
    <EditorModal title="New message" preview={preview} onClose={onClose}>
      <SaveForm
        form={form}
        save={addBroadcast}
        onSaved={onClose}
        refresh="broadcasts"
        label={sendAt ? "Schedule" : "Send now"}
        done={sendAt ? "Scheduled." : "Sent."}
      >
        <Radio.Group label="To" {...form.getInputProps("audience")}>
          <Group mt={6}>
            {Object.entries(audienceNames).map(([value, label]) => (
              <Radio key={value} value={value} label={label} />
            ))}
          </Group>
        </Radio.Group>
        {audience === "list" && (
          <Textarea
            label="Usernames"
            description="Paste up to 10,000, separated by lines, spaces or commas."
            rows={2}
            resize="vertical"
            {...form.getInputProps("usernames")}
          />
        )}
        {audience === "filter" && (
          <SavedFilterInput
            label="Filter"
            description="Filters are saved under Players. It is applied when the message is sent."
            none="Choose one"
            {...form.getInputProps("filterId")}
          />
        )}
        <Checkbox
          label="This is marketing"
          description="It reaches only players who agree to marketing when it is sent. Clear this only for a service notice."
          {...form.getInputProps("isMarketing", { type: "checkbox" })}
        />
        <Reach {...form.values} />
        <TextInput label="Title" maxLength={120} {...form.getInputProps("title")} />
        <MarkdownInput label="Text" rows={4} {...form.getInputProps("body")} />
        <TranslationsInput blank={{ title: "", body: "" }} {...form.getInputProps("translations")}>
          {(bind, language) => (
            <>
              <TextInput label={`Title in ${language}`} maxLength={120} {...bind("title")} />
              <MarkdownInput label={`Text in ${language}`} rows={4} {...bind("body")} />
            </>
          )}
        </TranslationsInput>
        <PictureInput label="Picture" kind="banner" {...form.getInputProps("imageUrl")} />
        <MomentInput
          label="Send at"
          description="Empty is now. A scheduled message can be cancelled until it is sent."
          {...form.getInputProps("sendAt")}
        />
      </SaveForm>
    </EditorModal>
  );
}

function Reach({ audience, isMarketing, filterId, usernames: typed }: Recipients): ReactNode {
  const [usernames] = useDebouncedValue(typed, 400);
  const body = { audience, isMarketing, usernames, filterId };
  const isChosen = { members: true, agents: true, list: usernames.trim(), filter: filterId };
  const { data, error } = useRecipientCount(body, Boolean(isChosen[audience]));
  const members = data?.count === 1 ? "member" : "members";
  return (
    <Text size="sm" role="status" mih={20} c={error ? "var(--mantine-color-error)" : "dimmed"}>
      {error?.message ?? (data && `It reaches ${data.count.toLocaleString("en")} ${members}.`)}
    </Text>
  );
}
