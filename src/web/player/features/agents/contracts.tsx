import { Trans, useLingui } from "@lingui/react/macro";
import { FileSignature } from "lucide-react";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import type { AgentContract, ContractKind } from "#contract/commissions";
import { Button } from "#player/ui/button.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import styles from "./agents.module.css";
import { ContractCard } from "./contract-card.tsx";
import { CONTRACT_KINDS, contractPaths, kindNames } from "./names.ts";
import { type Draft, OfferSheet } from "./offer-sheet.tsx";
import { useContracts, useOfferedKinds } from "./use-commissions.ts";

export function Contracts({ kind }: { kind: ContractKind }): ReactNode {
  const { t } = useLingui();
  const own = useContracts(kind, "own");
  const offered = useOfferedKinds();
  const none = (
    <EmptyState icon={<FileSignature />} title={<Trans>No contract yet</Trans>}>
      <Trans>When you are offered one, it appears here.</Trans>
    </EmptyState>
  );
  return (
    <>
      <Tabs
        label={t`Contracts`}
        options={CONTRACT_KINDS.map((value) => ({
          value,
          label: (
            <span className={offered.includes(value) ? styles.offered : undefined}>
              {t(kindNames[value])}
            </span>
          ),
        }))}
        value={kind}
        onChange={(other) => navigate(contractPaths[other], { replace: true })}
      />
      <Loaded query={own} skeleton={<Skeleton height={320} />}>
        {(list) =>
          list.length === 0
            ? none
            : list.map((contract) => <ContractCard key={contract.id} contract={contract} />)
        }
      </Loaded>
      <LoadMore query={own} />
      <GivenContracts
        kind={kind}
        own={own.data?.find(({ state }) => state === "upcoming" || state === "running")}
      />
    </>
  );
}

function GivenContracts({ kind, own }: { kind: ContractKind; own?: AgentContract }): ReactNode {
  const { t } = useLingui();
  const given = useContracts(kind, "given");
  const [draft, setDraft] = useState<Draft>();
  if (!own && !given.data?.length) return null;
  return (
    <>
      <div className={styles.between}>
        <h2>{t`Your sub-agents`}</h2>
        {own && (
          <Button
            size="small"
            variant="outline"
            onClick={() => setDraft({ agent: "", terms: own.terms })}
          >
            <Trans>New offer</Trans>
          </Button>
        )}
      </div>
      {given.data?.map((contract) => (
        <ContractCard key={contract.id} contract={contract} onChange={() => setDraft(contract)} />
      ))}
      <LoadMore query={given} />
      {draft && <OfferSheet draft={draft} onClose={() => setDraft(undefined)} />}
    </>
  );
}
