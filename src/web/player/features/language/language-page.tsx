import { useLingui } from "@lingui/react/macro";
import { Check, Languages } from "lucide-react";
import type { ReactNode } from "react";
import { Page } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { chooseLanguage, useLanguage, useLanguages } from "./use-language.ts";

export function LanguagePage(): ReactNode {
  const { t } = useLingui();
  const current = useLanguage();
  const tick = <Check className="accent" role="img" aria-label={t`In use`} />;
  return (
    <Page>
      <List>
        {useLanguages().map(({ code, name }) => (
          <Row
            key={code}
            icon={<Languages />}
            title={
              <span lang={code} translate="no">
                {name}
              </span>
            }
            end={code === current.code && tick}
            onClick={code === current.code ? undefined : () => chooseLanguage(code)}
          />
        ))}
      </List>
    </Page>
  );
}
