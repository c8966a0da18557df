import { Alert, Button, Checkbox, FileButton, Group, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Download, Upload } from "lucide-react";
import { type ReactNode, useRef } from "react";
import type { LanguageRow, LanguageStanding } from "#contract/admin/languages";
import { saveFile } from "#shared/save-file.ts";
import { useMay } from "../../session/use-staff.ts";
import { ErrorAlert } from "../../ui/errors.tsx";
import { useAction, useAfterAction } from "../../ui/use-action.ts";
import { StringsEditor } from "./strings-editor.tsx";
import { changeStanding, importLanguage } from "./use-languages.ts";

export function LanguagePanel({ language }: { language: LanguageRow }): ReactNode {
  const { code } = language;
  const mayEdit = useMay()("site.edit");
  const forgetFile = useRef<() => void>(null);
  const refresh = useAfterAction({ refresh: "languages" });
  const download = useAction(() => saveFile(`/admin/api/languages/${code}/strings.po`));
  const upload = useMutation({
    mutationFn: (file: File) => importLanguage(code, file),
    onSuccess: refresh,
  });

  function send(file: File | null): void {
    if (file) upload.mutate(file);
    forgetFile.current?.();
  }

  return (
    <Stack>
      {language.unreviewed && (
        <Alert color="yellow" role="note">
          {language.name} was translated by an AI model, and no native speaker has reviewed it.
          Players are told so until you mark it as reviewed.
        </Alert>
      )}
      <Group gap="sm">
        {code !== "en" && <Standing language={language} mayEdit={mayEdit} />}
        <Button
          ml="auto"
          variant="default"
          leftSection={<Download size={16} />}
          loading={download.isPending}
          onClick={() => download.mutate()}
        >
          Export PO
        </Button>
        {mayEdit && (
          <FileButton onChange={send} resetRef={forgetFile} accept=".po">
            {(props) => (
              <Button
                {...props}
                variant="default"
                leftSection={<Upload size={16} />}
                loading={upload.isPending}
              >
                Import PO
              </Button>
            )}
          </FileButton>
        )}
      </Group>
      <ErrorAlert error={upload.error} />
      {upload.data && (
        <Alert color="teal" role="status">
          Imported. Changed: {upload.data.changed}. The same as before: {upload.data.unchanged}.
          Left out as empty or fuzzy: {upload.data.unfinished}. Left out as unknown to this release:{" "}
          {upload.data.unknown}.
        </Alert>
      )}
      <div>
        <StringsEditor code={code} />
      </div>
    </Stack>
  );
}

function Standing({ language, mayEdit }: { language: LanguageRow; mayEdit: boolean }): ReactNode {
  const { code, published, reviewed, isShipped } = language;
  const change = useAction((standing: LanguageStanding) => changeStanding(code, standing), {
    refresh: "languages",
  });
  return (
    <>
      {mayEdit && (
        <Button
          variant={published ? "default" : "filled"}
          loading={change.isPending}
          onClick={() => change.mutate({ published: !published, reviewed })}
        >
          {published ? "Make it a draft" : "Publish"}
        </Button>
      )}
      <Text size="sm" c="dimmed">
        {published
          ? "Published: players see each edit and import at once."
          : "A draft: players cannot choose it yet."}
      </Text>
      {isShipped && (
        <Checkbox
          label="A speaker has reviewed it"
          checked={reviewed}
          disabled={!mayEdit}
          onChange={({ target }) => change.mutate({ published, reviewed: target.checked })}
        />
      )}
    </>
  );
}
