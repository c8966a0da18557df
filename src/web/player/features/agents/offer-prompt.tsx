import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useEffect, useRef } from "react";
import { navigate } from "wouter/use-browser-location";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { useOpenDialogs } from "#player/ui/open-dialogs.ts";
import { contractPaths, kindNames } from "./names.ts";
import { useOfferedKinds } from "./use-commissions.ts";

/** Asks once on each visit to the home page, and never over another dialog. Cancel only puts it off. */
export function OfferPrompt(): ReactNode {
  const { t } = useLingui();
  const [kind] = useOfferedKinds();
  const isClear = useOpenDialogs((ids) => ids.length === 0);
  const hasAsked = useRef(false);

  useEffect(() => {
    if (!kind || !isClear || hasAsked.current) return;
    // A pop-up may have opened since this was rendered.
    if (useOpenDialogs.getState().length > 0) return;
    hasAsked.current = true;
    const question = {
      title: t(kindNames[kind]),
      message: t`A contract is waiting for your answer.`,
      confirmLabel: t`See the offer`,
    };
    void confirmDialog(question).then((wantsTo) => wantsTo && navigate(contractPaths[kind]));
  }, [kind, isClear, t]);
  return null;
}
