import { type RefObject, useEffect, useRef, useState } from "react";

const FRONT_CAMERA = { facingMode: "user", width: { ideal: 1280 }, height: { ideal: 1280 } };

interface Camera {
  video: RefObject<HTMLVideoElement | null>;
  hasFailed: boolean;
  takePhoto(): Promise<Blob>;
}

/** The camera is on for as long as the caller is mounted. */
export function useCamera(): Camera {
  const video = useRef<HTMLVideoElement>(null);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    const opening = openCamera();
    opening.then(
      (stream) => {
        if (video.current) video.current.srcObject = stream;
      },
      () => setFailed(true),
    );
    return () => void opening.then(stop, () => undefined);
  }, []);

  return { video, hasFailed, takePhoto: () => frameOf(video.current) };
}

/** An in-app browser or a plain-HTTP page has no `mediaDevices`, which rejects like a refusal. */
async function openCamera(): Promise<MediaStream> {
  return navigator.mediaDevices.getUserMedia({ video: FRONT_CAMERA });
}

function stop(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

function frameOf(video: HTMLVideoElement | null): Promise<Blob> {
  const canvas = document.createElement("canvas");
  canvas.width = video?.videoWidth ?? 0;
  canvas.height = video?.videoHeight ?? 0;
  if (video) canvas.getContext("2d")?.drawImage(video, 0, 0);
  return new Promise((resolve) => {
    canvas.toBlob((frame) => resolve(frame ?? new Blob()), "image/jpeg", 0.92);
  });
}
