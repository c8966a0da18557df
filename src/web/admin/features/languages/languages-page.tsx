import { Button, Tabs, TextInput } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMay } from "../../session/use-staff.ts";
import { ConfirmModal } from "../../ui/confirm-modal.tsx";
import { useFilters } from "../../ui/filters.tsx";
import { FormModal } from "../../ui/form-modal.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { useLanguages } from "../../ui/use-languages.ts";
import { LanguagePanel } from "./language-panel.tsx";
import { addLanguage, removeLanguage } from "./use-languages.ts";

export function LanguagesPage(): ReactNode {
  const [filters, setFilters] = useFilters("language");
  const [dialog, setDialog] = useState<"add" | "remove">();
  const languages = useLanguages();
  const chosen = languages.data?.list.find(({ code }) => code === filters.language);
  const code = chosen?.code ?? "en";
  const close = (): void => setDialog(undefined);

  const actions = useMay()("site.edit") && (
    <>
      {code !== "en" && (
        <Button variant="default" onClick={() => setDialog("remove")}>
          Remove {chosen?.name}
        </Button>
      )}
      <Button leftSection={<Plus size={16} />} onClick={() => setDialog("add")}>
        Add a language
      </Button>
    </>
  );
  return (
    <Page
      title="Languages"
      description="Translate what players read, or reword the English. An emptied string goes back to the built-in one."
      actions={actions}
    >
      <Loaded query={languages}>
        {({ list }) => (
          <Tabs
            keepMountedMode="display-none"
            value={code}
            onChange={(language) => setFilters({ language })}
          >
            <Tabs.List mb="md">
              {list.map((language) => (
                <Tabs.Tab key={language.code} value={language.code}>
                  {language.name}
                  {!language.published && " (draft)"}
                </Tabs.Tab>
              ))}
            </Tabs.List>
            {list.map((language) => (
              <Tabs.Panel key={language.code} value={language.code}>
                <LanguagePanel language={language} />
              </Tabs.Panel>
            ))}
          </Tabs>
        )}
      </Loaded>
      {dialog === "add" && (
        <NewLanguage onAdded={(language) => setFilters({ language })} onClose={close} />
      )}
      {dialog === "remove" && (
        <ConfirmModal
          title="Remove this language?"
          label="Remove"
          refresh="languages"
          run={() => removeLanguage(code)}
          onClose={close}
        >
          Its translations are deleted, and players who chose it see English.
        </ConfirmModal>
      )}
    </Page>
  );
}

/** Reads "FIL", "zh_cn" and the like. */
function tidyCode(typed: string): string {
  const [language = "", ...region] = typed.trim().split(/[-_]/);
  return [language.toLowerCase(), ...region.map((part) => part.toUpperCase())].join("-");
}

interface NewLanguageProps {
  onAdded(code: string): void;
  onClose(): void;
}

function NewLanguage({ onAdded, onClose }: NewLanguageProps): ReactNode {
  const form = useForm({
    initialValues: { name: "", code: "" },
    validate: { name: isNotEmpty("Give it a name.") },
  });
  const body = { name: form.values.name, code: tidyCode(form.values.code) };

  function finish(): void {
    onAdded(body.code);
    onClose();
  }

  return (
    <FormModal title="Add a language" onClose={onClose}>
      <SaveForm
        form={form}
        save={() => addLanguage(body)}
        onSaved={finish}
        refresh="languages"
        label="Add"
      >
        <TextInput
          label="Name"
          description="As its speakers write it. It is a draft until you publish it."
          maxLength={40}
          data-autofocus
          {...form.getInputProps("name")}
        />
        <TextInput
          label="Code"
          description="Such as ceb, ilo or zh-CN."
          {...form.getInputProps("code")}
        />
      </SaveForm>
    </FormModal>
  );
}
