import { Trans, useLingui } from "@lingui/react/macro";
import { type FormEvent, type ReactNode, useState } from "react";
import type { SeedPair } from "#contract/fairness";
import { useFormat } from "#player/session/use-format.ts";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { TextField } from "#player/ui/field.tsx";
import { Card, Fact, Facts, Form } from "#player/ui/layout.tsx";
import { Loaded } from "#player/ui/states.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { errorMessage } from "#shared/i18n.ts";
import { SeedText } from "./seed-text.tsx";
import { useRotateSeeds, useSeeds } from "./use-seeds.ts";

export function SeedCards(): ReactNode {
  const { t } = useLingui();
  return (
    <Loaded query={useSeeds()}>
      {({ active, nextServerSeedHash, revealed }) => (
        <>
          <Card title={t`Seeds in use`} data-testid="active-seeds">
            <PairFacts pair={active} />
          </Card>
          <Card title={t`Your next seeds`}>
            <SeedText label={t`Next server seed's hash`} text={nextServerSeedHash} />
            <RotateForm />
          </Card>
          {revealed.map((pair) => (
            <RevealedPair key={pair.serverSeedHash} pair={pair} />
          ))}
        </>
      )}
    </Loaded>
  );
}

function PairFacts({ pair }: { pair: SeedPair }): ReactNode {
  const { t } = useLingui();
  return (
    <>
      {pair.serverSeed && <SeedText label={t`Server seed`} text={pair.serverSeed} />}
      <SeedText label={t`Server seed's hash`} text={pair.serverSeedHash} />
      <SeedText label={t`Client seed`} text={pair.clientSeed} />
      <Facts>
        <Fact label={t`Rounds played`}>{pair.nonce}</Fact>
      </Facts>
    </>
  );
}

function RotateForm(): ReactNode {
  const { t } = useLingui();
  const [clientSeed, setClientSeed] = useState("");
  const rotate = useRotateSeeds();

  function submit(event: FormEvent): void {
    event.preventDefault();
    rotate.mutate(clientSeed, {
      onSuccess() {
        setClientSeed("");
        toast.success(t`Your old server seed is revealed below`, toast.SHORT);
      },
    });
  }

  return (
    <Form onSubmit={submit}>
      <TextField
        label={t`Next client seed`}
        hint={t`Up to 64 plain characters. Leave it empty for a random one.`}
        error={rotate.error ? errorMessage(rotate.error) : undefined}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        value={clientSeed}
        onChange={(event) => setClientSeed(event.target.value)}
      />
      <Button type="submit" wide busy={rotate.isPending}>
        <Trans>Rotate and reveal</Trans>
      </Button>
    </Form>
  );
}

function RevealedPair({ pair }: { pair: SeedPair }): ReactNode {
  const { t } = useLingui();
  const { dateTime } = useFormat();
  const moment = dateTime(pair.revealedAt ?? "");
  return (
    <Card title={t`Revealed ${moment}`}>
      <PairFacts pair={pair} />
      {pair.nonce > 0 && (
        <ButtonLink variant="outline" wide href={`/m/fairness?rounds=${pair.serverSeedHash}`}>
          <Trans>Check these rounds</Trans>
        </ButtonLink>
      )}
    </Card>
  );
}
