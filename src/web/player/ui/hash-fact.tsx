import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { CopyButton } from "./copy-button.tsx";
import { Fact } from "./layout.tsx";

const CHARACTERS_SHOWN = 10;

interface HashFactProps {
  label: string;
  /** Without one, nothing is shown. */
  hash: string | null;
  copyLabel?: string;
}

/** The start of a hash or a seed, with a button that copies all of it. */
export function HashFact({ label, hash, copyLabel }: HashFactProps): ReactNode {
  const { t } = useLingui();
  if (!hash) return null;
  return (
    <Fact label={label}>
      <span translate="no">{hash.slice(0, CHARACTERS_SHOWN)}…</span>
      <CopyButton text={hash} label={copyLabel ?? t`Copy: ${label}`} />
    </Fact>
  );
}
