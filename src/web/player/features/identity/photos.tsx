import { Trans, useLingui } from "@lingui/react/macro";
import { Camera, CircleCheck, CreditCard, FlaskConical, IdCard, ScanFace } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { PhotoSide } from "#contract/identity";
import { useStatus } from "#player/session/use-status.ts";
import { Button } from "#player/ui/button.tsx";
import { FieldError } from "#player/ui/field.tsx";
import { Card } from "#player/ui/layout.tsx";
import { ApiError } from "#shared/api-error.ts";
import { errorMessage } from "#shared/i18n.ts";
import styles from "./identity.module.css";
import { PhotoInput } from "./photo-input.tsx";
import { SelfieCamera } from "./selfie-camera.tsx";
import { fetchSamplePhoto } from "./send-photo.ts";
import { type PhotoUpload, usePhotoUpload } from "./use-identity.ts";

const icons = { front: <IdCard />, back: <CreditCard />, selfie: <ScanFace /> };

export function Photos({ arrived }: { arrived: PhotoSide[] }): ReactNode {
  const { t } = useLingui();
  const uploads = [usePhotoUpload("front"), usePhotoUpload("back"), usePhotoUpload("selfie")];
  const isDemo = useStatus().mode === "demo";

  function sendSamples(): void {
    for (const { side, send } of uploads) send({ file: fetchSamplePhoto(side), source: "file" });
  }

  return (
    <Card title={t`1. Photos`}>
      {uploads.map((upload) => (
        <Photo key={upload.side} upload={upload} hasArrived={arrived.includes(upload.side)} />
      ))}
      {isDemo && (
        <Button variant="outline" onClick={sendSamples}>
          <FlaskConical size={18} />
          <Trans>Demo: use sample photos</Trans>
        </Button>
      )}
    </Card>
  );
}

function Photo({ upload, hasArrived }: { upload: PhotoUpload; hasArrived: boolean }): ReactNode {
  const { t } = useLingui();
  const [isCameraOpen, setCameraOpen] = useState(false);
  const { side, preview, progress, error } = upload;
  const { label, hint } = {
    front: { label: t`Front of your ID`, hint: t`All four corners, no glare` },
    back: { label: t`Back of your ID`, hint: t`For a passport, the signature page` },
    selfie: { label: t`Selfie`, hint: t`Hold the ID beside your face` },
  }[side];
  const isSending = progress !== undefined;
  const isDone = hasArrived && !isSending && !error;

  const face = (
    <>
      <span className={styles.thumbnail}>
        {preview ? <img src={preview} alt="" /> : icons[side]}
      </span>
      <span className={styles.words}>
        <strong>{label}</strong>
        {isSending ? (
          <progress value={progress} aria-label={t`Sending`} />
        ) : (
          <small>{isDone ? t`Uploaded. Tap to replace` : hint}</small>
        )}
      </span>
      {isDone ? <CircleCheck /> : <Camera />}
    </>
  );

  return (
    <div data-testid={`photo-${side}`}>
      {side === "selfie" ? (
        <button
          type="button"
          className={styles.photo}
          data-done={isDone}
          onClick={() => setCameraOpen(true)}
        >
          {face}
        </button>
      ) : (
        // biome-ignore lint/a11y/noLabelWithoutControl: PhotoInput is its control.
        <label className={styles.photo} data-done={isDone}>
          <PhotoInput onChoose={(file) => upload.send({ file, source: "file" })} />
          {face}
        </label>
      )}
      {isCameraOpen && <SelfieCamera upload={upload} onClose={() => setCameraOpen(false)} />}
      <Failure upload={upload} />
    </div>
  );
}

function Failure({ upload: { error, retry } }: { upload: PhotoUpload }): ReactNode {
  if (!error) return null;
  const isFileAtFault = error instanceof ApiError && [413, 415, 422].includes(error.status);
  return (
    <div className={styles.failure}>
      <FieldError>{errorMessage(error)}</FieldError>
      {!isFileAtFault && (
        <Button variant="outline" size="small" onClick={retry}>
          <Trans>Retry</Trans>
        </Button>
      )}
    </div>
  );
}
