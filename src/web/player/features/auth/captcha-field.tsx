import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useEffect, useState } from "react";
import { Input } from "#player/ui/forms/form.tsx";
import { errorMessage } from "#shared/i18n.ts";
import styles from "./auth.module.css";
import { useCaptcha } from "./use-captcha.ts";

/** Each new `round` fetches a fresh sum, because a try uses the last one up. */
export function CaptchaField({
  round,
  onChallenge,
}: {
  round: number;
  onChallenge(id?: string): void;
}): ReactNode {
  const { t } = useLingui();
  const [format, setFormat] = useState<"image" | "words">("image");
  const { data, error, refetch } = useCaptcha(round, format);
  useEffect(() => onChallenge(data?.captchaId), [data, onChallenge]);
  const question = data?.question;

  return (
    <div>
      <Input
        name="captcha"
        label={question ? t`What is ${question}?` : t`Answer to the sum`}
        inputMode="numeric"
        autoComplete="off"
        maxLength={6}
        required
        hint={error && errorMessage(error)}
        trailing={
          data?.image && <img className={styles.captcha} src={data.image} alt={t`A sum to solve`} />
        }
        rules={{ required: t`Enter the answer to the sum.` }}
      />
      <div className={styles.row}>
        <button type="button" className={styles.link} onClick={() => refetch()}>
          <Trans>New sum</Trans>
        </button>
        <button
          type="button"
          className={styles.link}
          onClick={() => setFormat(format === "image" ? "words" : "image")}
        >
          {format === "image" ? t`Show it as text` : t`Show it as a picture`}
        </button>
      </div>
    </div>
  );
}
