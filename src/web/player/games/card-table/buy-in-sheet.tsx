import { Trans, useLingui } from "@lingui/react/macro";
import { type FormEvent, type ReactNode, useState } from "react";
import type { TableView } from "#contract/poker";
import { pesos, wholeCentavos } from "#maths/money";
import { greatest, least } from "#maths/poker/betting";
import { isPractice } from "#maths/poker/games";
import { useFormat } from "#player/session/use-format.ts";
import { useWallet } from "#player/session/use-member.ts";
import { useWalletRefresh } from "#player/session/use-wallet-refresh.ts";
import { Button } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { TextField } from "#player/ui/field.tsx";
import { Fact, Facts, Form } from "#player/ui/layout.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { AmountSlider, asTyped, useTypedAmount } from "./amount-slider.tsx";
import { useCardGame } from "./card-game.ts";
import { dealtHandOf, isPlayingIn } from "./dealt-hand.ts";
import { RakeFact } from "./rules-sheet.tsx";
import { usePlace } from "./use-place.ts";
import { buyIn, freeChipsOf, useTableCall, type View } from "./use-table.ts";

interface BuyInProps {
  view: View;
  seat: View["seats"][number] | undefined;
  footer: ReactNode;
}

export function BuyInSheet(props: BuyInProps): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const [, go] = usePlace();
  const { view, seat, footer } = props;
  const held = seat ? freeChipsOf(seat) : 0n;
  const smallest = pesos(held === 0n ? view.table.minBuyIn : view.table.bigBlind);
  const min = greatest(smallest, pesos(view.table.chipsToPlay) - held);
  const room = pesos(view.table.maxBuyIn) - held;
  const limit = money(view.table.maxBuyIn);
  return (
    <Dialog
      title={seat ? t`Top up` : t`Take a seat`}
      placement="bottom"
      footer={footer}
      onClose={() => go({})}
    >
      {room < min ? (
        <p className="muted">{t`You cannot top up now: this table's limit is ${limit}.`}</p>
      ) : (
        <BuyInForm {...props} min={min} room={room} />
      )}
    </Dialog>
  );
}

function BuyInForm({
  view,
  seat,
  min,
  room,
}: BuyInProps & { min: bigint; room: bigint }): ReactNode {
  const { t } = useLingui();
  const { money, symbol } = useFormat();
  const { table, isFromWallet } = view;
  const [place, go] = usePlace();
  const cash = useWallet().data?.cash;
  const affordable = isFromWallet && cash ? least(wholeCentavos(pesos(cash)), room) : room;
  const max = greatest(affordable, min);
  const isFree = isPractice(table.gameId);
  const { stakesOf, stakesName } = useCardGame();
  // Real money starts at the least, so that the screen urges nobody to bring more.
  const [typed, setTyped] = useState(asTyped(isFree ? max : min));
  const refreshAfter = useWalletRefresh();
  const buying = useTableCall(table.id, (amount: string) => {
    const position = place.seat ? Number(place.seat) : undefined;
    const body = { tableId: table.id, amount, position };
    return refreshAfter(buyIn(body));
  });
  const [from, to] = [money(min), money(room)];

  function submit(event: FormEvent): void {
    event.preventDefault();
    buying.mutate(typed, { onSuccess: finish });
  }

  function finish(after: TableView): void {
    if (isPlayingIn(dealtHandOf(after))) toast.success(t`Your new chips play from the next hand.`);
    go({});
  }

  return (
    <Form onSubmit={submit}>
      <Facts>
        <Fact label={t(stakesName)}>
          {stakesOf(table)
            .map((amount) => money(amount))
            .join(" / ")}
        </Fact>
        <RakeFact table={table} />
        {isFromWallet && (
          <Fact label={isFree ? t`Trial credits` : t`Cash`}>{money(cash ?? 0n)}</Fact>
        )}
      </Facts>
      <TextField
        label={t`Chips to bring`}
        hint={t`From ${from} to ${to}`}
        leading={symbol}
        inputMode="decimal"
        autoComplete="off"
        maxLength={16}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <AmountSlider
        label={t`Size of the buy-in`}
        amount={useTypedAmount(typed)}
        range={{ min, max, step: pesos(table.bigBlind) }}
        onChange={setTyped}
      />
      <p className="muted">
        {isFromWallet ? (
          <Trans>
            Your chips return to your wallet when you leave. Until then they count as lost towards
            your limits.
          </Trans>
        ) : (
          <Trans>These are free trial credits. They never touch your wallet.</Trans>
        )}
      </p>
      <RefusalNote error={buying.error} />
      <Button type="submit" wide busy={buying.isPending}>
        {seat ? t`Add chips` : t`Sit down`}
      </Button>
    </Form>
  );
}
