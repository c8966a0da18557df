import { Trans, useLingui } from "@lingui/react/macro";
import { Camera, CameraOff, ImageUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { Callout, Stack } from "#player/ui/layout.tsx";
import styles from "./identity.module.css";
import { PhotoInput } from "./photo-input.tsx";
import { useCamera } from "./use-camera.ts";
import type { PhotoUpload } from "./use-identity.ts";

interface SelfieCameraProps {
  upload: PhotoUpload;
  onClose(): void;
}

export function SelfieCamera({ upload, onClose }: SelfieCameraProps): ReactNode {
  const { t } = useLingui();
  const { video, hasFailed, takePhoto } = useCamera();
  const [isReady, setReady] = useState(false);
  const send: PhotoUpload["send"] = (shot) => {
    upload.send(shot);
    onClose();
  };

  return (
    <Dialog title={t`Selfie`} placement="bottom" onClose={onClose}>
      <Stack>
        {hasFailed ? (
          <Callout icon={<CameraOff size={20} />}>
            <Trans>
              We could not open your camera. Allow it in your browser, or choose a photo.
            </Trans>
          </Callout>
        ) : (
          <>
            <video
              ref={video}
              className={styles.viewfinder}
              autoPlay
              muted
              playsInline
              onPlaying={() => setReady(true)}
            />
            <p className="muted">{t`Hold the ID beside your face`}</p>
            <Button
              wide
              disabled={!isReady}
              onClick={() => send({ file: takePhoto(), source: "camera" })}
            >
              <Camera size={18} />
              <Trans>Take the selfie</Trans>
            </Button>
          </>
        )}
        {/* biome-ignore lint/a11y/noLabelWithoutControl: PhotoInput is its control. */}
        <label className={styles.photo}>
          <PhotoInput onChoose={(file) => send({ file, source: "file" })} />
          <ImageUp />
          <span className={styles.words}>
            <strong>{t`Choose a photo instead`}</strong>
            <small>{t`Our reviewer sees that it was not taken here.`}</small>
          </span>
        </label>
      </Stack>
    </Dialog>
  );
}
