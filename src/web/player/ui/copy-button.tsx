import { useLingui } from "@lingui/react/macro";
import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { copyText } from "#shared/copy-text.ts";
import { IconButton } from "./button.tsx";
import { toast } from "./toast-store.ts";

/** `label` says what is copied, such as "Copy the round id". */
export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const { t } = useLingui();

  async function copy(): Promise<void> {
    if (await copyText(text)) toast.success(t`Copied`);
    else toast.error(t`This browser would not copy. Select the text and copy it yourself.`);
  }

  return (
    <IconButton label={label} className="accent" onClick={copy}>
      <Copy size={18} />
    </IconButton>
  );
}
