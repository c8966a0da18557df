import { Trans, useLingui } from "@lingui/react/macro";
import { CircleCheck, ImagePlus } from "lucide-react";
import type { ChangeEvent, ReactNode } from "react";
import { useForm } from "react-hook-form";
import type { Payee } from "#contract/deposits";
import { useFormat } from "#player/session/use-format.ts";
import { CopyButton } from "#player/ui/copy-button.tsx";
import { Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { Card, Fact, Facts } from "#player/ui/layout.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import { Spinner } from "#player/ui/spinner.tsx";
import styles from "./deposit.module.css";
import { useSubmitTransfer, useUploadReceipt } from "./use-deposits.ts";

export function PayeeCard({ payee, amount }: { payee: Payee; amount: string }): ReactNode {
  const { t } = useLingui();
  const shown = useFormat().money(amount);
  return (
    <Card featured title={t`Send exactly ${shown}`}>
      {payee.qrUrl && (
        <a className={styles.qr} href={payee.qrUrl} download="payment-qr.webp">
          <img src={payee.qrUrl} alt="" width={180} height={180} />
          <Trans>Save the QR code</Trans>
        </a>
      )}
      <Facts>
        <Fact label={t`Send to`}>{payee.institution}</Fact>
        <Fact label={t`Name`}>
          {payee.name}
          <CopyButton text={payee.name} label={t`Copy the name`} />
        </Fact>
        <Fact label={t`Number`}>
          {payee.number}
          <CopyButton text={payee.number.replace(/[\s-]/g, "")} label={t`Copy the number`} />
        </Fact>
        <Fact label={t`Amount`}>
          {shown}
          <CopyButton text={amount} label={t`Copy the amount`} />
        </Fact>
      </Facts>
    </Card>
  );
}

export function TransferForm({ id, isAwaited }: { id: string; isAwaited: boolean }): ReactNode {
  const { t } = useLingui();
  const form = useForm<Values>({ defaultValues: { reference: "" } });
  const submit = useSubmitTransfer(id);
  const upload = useUploadReceipt(id);
  const restingIcon = upload.isSuccess ? <CircleCheck className="positive" /> : <ImagePlus />;

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file] = target.files ?? [];
    if (file) upload.mutate(file);
    // Picking the same file again, after a failure, must count as a change.
    target.value = "";
  }

  return (
    <Card title={isAwaited ? t`Once you have sent it` : t`If you have already sent it`}>
      <ValidatedForm
        form={form}
        submit={({ reference = "" }) => submit(reference)}
        submitLabel={<Trans>I have paid</Trans>}
        disabled={upload.isPending}
      >
        <Input
          name="reference"
          label={t`Reference number`}
          hint={t`As it is on your receipt.`}
          autoComplete="off"
          maxLength={100}
        />
        <label className={styles.receipt}>
          <input type="file" accept="image/png,image/jpeg,image/webp" onChange={pick} />
          {upload.isPending ? <Spinner size={24} /> : restingIcon}
          <span>
            <strong>{upload.isSuccess ? t`Receipt added` : t`Add the receipt`}</strong>
            <small>
              {upload.isSuccess ? upload.variables.name : t`A screenshot or photo, up to 10 MB`}
            </small>
          </span>
        </label>
        <RefusalNote error={upload.error} />
      </ValidatedForm>
    </Card>
  );
}
