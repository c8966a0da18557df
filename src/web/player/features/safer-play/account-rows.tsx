import { useLingui } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { ChartNoAxesCombined, DoorOpen, Download, FileLock } from "lucide-react";
import type { ReactNode } from "react";
import { downloadFile } from "#player/session/download-file.ts";
import { List, Row } from "#player/ui/list.tsx";
import { Sheet, useEditor } from "#player/ui/sheet.tsx";
import { Spinner } from "#player/ui/spinner.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { Closing } from "./closing.tsx";
import { PrivacyRequests } from "./privacy-requests.tsx";
import { Statement } from "./statement.tsx";

export function AccountRows(): ReactNode {
  const { t } = useLingui();
  const { open } = useEditor();
  const copy = useMutation({
    mutationFn: () => downloadFile("/wps/member/data.json", "my-data.json"),
    onError: (error) => toast.error(error),
  });
  return (
    <>
      <List>
        <Row
          icon={<ChartNoAxesCombined />}
          title={t`Activity statement`}
          onClick={() => open("statement")}
        />
        <Row
          icon={<Download />}
          title={t`Download my data`}
          end={copy.isPending && <Spinner size={18} />}
          onClick={() => copy.isPending || copy.mutate()}
        />
        <Row icon={<FileLock />} title={t`Privacy requests`} onClick={() => open("privacy")} />
        <Row icon={<DoorOpen />} title={t`Close my account`} onClick={() => open("close")} />
      </List>
      <Sheet name="statement" title={t`Activity statement`}>
        <Statement />
      </Sheet>
      <Sheet name="privacy" title={t`Privacy requests`}>
        <PrivacyRequests />
      </Sheet>
      <Sheet name="close" title={t`Close my account`}>
        <Closing />
      </Sheet>
    </>
  );
}
