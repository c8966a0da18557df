import { Group, NativeSelect, TextInput } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type { ContentDraft, ContentItem, Placement } from "#contract/admin/content";
import { isSafeLink } from "#maths/safe-link";
import { useMay } from "../../session/use-staff.ts";
import { EditorModal } from "../../ui/editor-modal.tsx";
import { MarkdownInput } from "../../ui/markdown-input.tsx";
import { MomentInput } from "../../ui/moment-input.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Phone, PhoneBanner, PhoneCard, PhoneGames, PhoneNotice } from "../../ui/phone.tsx";
import { PictureInput } from "../../ui/picture-input.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { TranslationsInput } from "../../ui/translations-input.tsx";
import { audienceNames, placements } from "./placements.ts";
import { addContent, changeContent } from "./use-content.ts";

const LINK_HELP = "A page such as /m/promotions, or an https://, tel: or mailto: link.";
const audiences = optionsOf(audienceNames);

const blankTexts = { title: "", body: "", imageUrl: null as string | null, linkLabel: "" };

const blank: ContentDraft = {
  ...blankTexts,
  linkUrl: "",
  audience: "everyone",
  startsAt: null,
  endsAt: null,
};

interface ContentEditorProps {
  placement: Placement;
  item?: ContentItem;
  onClose(): void;
}

export function ContentEditor({ placement, item, onClose }: ContentEditorProps): ReactNode {
  const { noun } = placements[placement];
  const isForAgents = placement === "agent-notice";
  const form = useForm<ContentDraft>({
    initialValues: item ?? { ...blank, audience: isForAgents ? "agents" : "everyone" },
    validate: {
      title: isNotEmpty("Give it a title."),
      linkUrl: (url) => (!url.trim() || isSafeLink(url.trim()) ? null : LINK_HELP),
    },
  });

  async function save(draft: ContentDraft, version: number): Promise<unknown> {
    if (!item) return addContent({ ...draft, placement });
    const request = { params: { id: item.id }, body: { ...draft, version } };
    return changeContent(request);
  }

  return (
    <EditorModal
      title={`${item ? "Edit" : "New"} ${noun}`}
      preview={<Preview placement={placement} draft={form.values} />}
      onClose={onClose}
    >
      <SaveForm
        form={form}
        version={item?.version}
        save={save}
        onSaved={onClose}
        refresh="content"
        label={item ? "Save" : "Publish"}
        readOnly={!useMay()("content.edit")}
      >
        <TextInput
          label="Title"
          description={noun === "banner" && "Screen readers say it in place of the picture."}
          maxLength={120}
          data-autofocus
          {...form.getInputProps("title")}
        />
        <PictureInput label="Picture" kind="banner" {...form.getInputProps("imageUrl")} />
        {noun !== "banner" && <MarkdownInput label="Text" {...form.getInputProps("body")} />}
        <TextInput label="Link" description={LINK_HELP} {...form.getInputProps("linkUrl")} />
        <Group grow align="start">
          <TextInput label="Button label" maxLength={24} {...form.getInputProps("linkLabel")} />
          {!isForAgents && (
            <NativeSelect label="Audience" data={audiences} {...form.getInputProps("audience")} />
          )}
        </Group>
        <TranslationsInput blank={blankTexts} {...form.getInputProps("translations")}>
          {(bind, language) => (
            <>
              <TextInput label={`Title in ${language}`} maxLength={120} {...bind("title")} />
              <PictureInput label={`Picture in ${language}`} kind="banner" {...bind("imageUrl")} />
              {noun !== "banner" && (
                <MarkdownInput label={`Text in ${language}`} {...bind("body")} />
              )}
              <TextInput
                label={`Button label in ${language}`}
                maxLength={24}
                {...bind("linkLabel")}
              />
            </>
          )}
        </TranslationsInput>
        <Group grow align="start">
          <MomentInput
            label="Starts"
            description="Empty is now."
            {...form.getInputProps("startsAt")}
          />
          <MomentInput
            label="Ends"
            description="Empty is never."
            {...form.getInputProps("endsAt")}
          />
        </Group>
      </SaveForm>
    </EditorModal>
  );
}

function Preview({ placement, draft }: { placement: Placement; draft: ContentDraft }): ReactNode {
  const { noun } = placements[placement];
  const button = draft.linkUrl && (draft.linkLabel || "Open");
  if (noun === "banner") {
    return (
      <Phone>
        <PhoneBanner imageUrl={draft.imageUrl} button={draft.linkUrl && draft.linkLabel} />
        {placement !== "m_reg" && <PhoneGames />}
      </Phone>
    );
  }
  if (noun === "pop-up") {
    return (
      <Phone dialog={<PhoneCard {...draft} button={button || "Got it"} />}>
        <PhoneBanner />
        <PhoneGames />
      </Phone>
    );
  }
  return (
    <Phone>
      {noun === "announcement" && <PhoneNotice title={draft.title} />}
      <PhoneCard {...draft} button={button} />
    </Phone>
  );
}
