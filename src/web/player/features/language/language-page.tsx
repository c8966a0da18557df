import { useLingui } from "@lingui/react/macro";
import { useQueryClient } from "@tanstack/react-query";
import { Check, Languages } from "lucide-react";
import type { ReactNode } from "react";
import { LANGUAGE_KEY, useChosenLanguage } from "#player/session/chosen-language.ts";
import { Page } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { deviceStorage } from "#shared/storage.ts";
import { useLanguage, useLanguages } from "./use-language.ts";

export function LanguagePage(): ReactNode {
  const { t } = useLingui();
  const current = useLanguage();
  const tick = <Check className="accent" role="img" aria-label={t`In use`} />;
  const queryClient = useQueryClient();

  function chooseLanguage(code: string): void {
    deviceStorage.write(LANGUAGE_KEY, code);
    useChosenLanguage.setState(code, true);
    // Replies hold notices, offers and messages in the language that they were asked in.
    void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[1] !== "strings" });
  }

  return (
    <Page>
      <List>
        {useLanguages().map(({ code, name, unreviewed }) => (
          <Row
            key={code}
            icon={<Languages />}
            title={
              <span lang={code} translate="no">
                {name}
              </span>
            }
            detail={unreviewed && t`Translated by an AI model. No native speaker has reviewed it.`}
            end={code === current.code && tick}
            onClick={code === current.code ? undefined : () => chooseLanguage(code)}
          />
        ))}
      </List>
    </Page>
  );
}
