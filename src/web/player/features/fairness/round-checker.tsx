import { Trans, useLingui } from "@lingui/react/macro";
import { type ChangeEvent, type ReactNode, useState } from "react";
import { floatsOf, hashSeed } from "#maths/fairness";
import { outcomeDraws } from "#maths/outcomes";
import { Outcome } from "#player/games/outcome.tsx";
import { SelectField, TextField } from "#player/ui/field.tsx";
import { Card } from "#player/ui/layout.tsx";
import styles from "./fairness.module.css";
import { SeedText } from "./seed-text.tsx";

type Entries = Record<"game" | "serverSeed" | "clientSeed" | "nonce" | "mathsVersion", string>;

const GAMES = [...outcomeDraws.keys()];
const NONCE = /^\d{1,15}$/;
const VERBATIM = { autoComplete: "off", autoCapitalize: "none", spellCheck: false, maxLength: 200 };

function entriesInAddress(): Entries {
  const query = new URLSearchParams(location.search);
  return {
    // Seeds serve many games, and a guessed one would show a result that the player never got.
    game: query.get("game") || (query.has("serverSeed") ? "" : "dice"),
    serverSeed: query.get("serverSeed") ?? "",
    clientSeed: query.get("clientSeed") ?? "",
    nonce: query.get("nonce") ?? "1",
    mathsVersion: query.get("mathsVersion") ?? "",
  };
}

function titleOf(gameId: string): string {
  return gameId.replace(/-/g, " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
}

/** Recomputes a round in the browser, with the same code as the server and without asking it. */
export function RoundChecker({ resultFirst }: { resultFirst: boolean }): ReactNode {
  const { t } = useLingui();
  const [entries, setEntries] = useState(entriesInAddress);
  const isKnown = GAMES.includes(entries.game);
  const versions = outcomeDraws.get(entries.game)?.map((_, index) => String(index + 1)) ?? [];
  const mathsVersion = entries.mathsVersion || String(versions.length);
  const hasVersion = versions.includes(mathsVersion);
  const hasNonce = NONCE.test(entries.nonce.trim());
  const hasSeeds = entries.serverSeed.trim() !== "" && entries.clientSeed.trim() !== "";
  const field = (name: keyof Entries) => ({
    value: entries[name],
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      setEntries({ ...entries, [name]: event.target.value }),
  });

  const result =
    hasSeeds && hasNonce && hasVersion ? (
      <Recomputed {...entries} mathsVersion={mathsVersion} />
    ) : (
      <p className={styles.note}>
        <Trans>
          The result appears here as you type. It is worked out on your phone, not by us.
        </Trans>
      </p>
    );

  return (
    <Card title={t`Check seeds by hand`}>
      {resultFirst && result}
      <SelectField
        label={t`Game`}
        error={isKnown ? undefined : t`Choose a game from the list.`}
        {...field("game")}
      >
        {!isKnown && <option value={entries.game} />}
        {GAMES.map((gameId) => (
          <option key={gameId} value={gameId}>
            {titleOf(gameId)}
          </option>
        ))}
      </SelectField>
      <TextField label={t`Revealed server seed`} {...VERBATIM} {...field("serverSeed")} />
      <TextField label={t`Client seed`} {...VERBATIM} {...field("clientSeed")} />
      <div className={styles.pair}>
        <TextField
          label={t`Nonce`}
          inputMode="numeric"
          error={hasNonce ? undefined : t`Use a whole number.`}
          {...field("nonce")}
        />
        <TextField
          label={t`Maths version`}
          inputMode="numeric"
          placeholder={mathsVersion}
          error={hasVersion || !isKnown ? undefined : t`This game has no such version.`}
          {...field("mathsVersion")}
        />
      </div>
      {!resultFirst && result}
    </Card>
  );
}

function Recomputed({ game, mathsVersion, ...typed }: Entries): ReactNode {
  const { t } = useLingui();
  const serverSeed = typed.serverSeed.trim();
  const floats = floatsOf({
    serverSeed,
    clientSeed: typed.clientSeed.trim(),
    nonce: Number(typed.nonce),
  });
  const draw = outcomeDraws.get(game)?.[Number(mathsVersion) - 1];
  return (
    <>
      <div role="status" data-testid="recomputed">
        <Outcome
          caption={t`These seeds give`}
          gameId={game}
          mathsVersion={Number(mathsVersion)}
          outcome={draw?.(floats)}
        />
      </div>
      <SeedText
        label={t`Its hash, to compare with the one shown before play`}
        text={hashSeed(serverSeed)}
      />
    </>
  );
}
