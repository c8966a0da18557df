import { Trans, useLingui } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { ImageUp } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef } from "react";
import { Button } from "#player/ui/button.tsx";
import { useEditor } from "#player/ui/sheet.tsx";
import { shrinkPhoto } from "#player/ui/shrink-photo.ts";
import { toast } from "#player/ui/toast-store.ts";
import styles from "../account.module.css";
import { pickAvatar, uploadAvatar } from "./change-avatar.ts";

const PRESETS = [1, 2, 3, 4, 5, 6, 7, 8];

export function AvatarPicker({ current }: { current: string }): ReactNode {
  const { t } = useLingui();
  const { finish } = useEditor();
  const fileInput = useRef<HTMLInputElement>(null);
  const save = useMutation({
    mutationFn: async (choice: number | File) =>
      typeof choice === "number"
        ? pickAvatar({ icon: choice })
        : uploadAvatar((await shrinkPhoto(choice)).file),
    onSuccess: finish,
    onError: (error) => toast.error(error),
  });

  function upload({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    target.value = "";
    if (file) save.mutate(file);
  }

  return (
    <>
      <div className={styles.presets}>
        {PRESETS.map((number) => (
          <button
            key={number}
            type="button"
            aria-pressed={current === `/art/avatars/${number}.webp`}
            disabled={save.isPending}
            onClick={() => save.mutate(number)}
          >
            <img
              src={`/art/avatars/${number}.webp`}
              alt={t`Avatar ${number}`}
              width={72}
              height={72}
            />
          </button>
        ))}
      </div>
      <input
        ref={fileInput}
        type="file"
        accept="image/jpeg,image/png,image/webp"
        hidden
        onChange={upload}
      />
      <Button
        variant="outline"
        wide
        busy={save.isPending}
        onClick={() => fileInput.current?.click()}
      >
        <ImageUp size={20} />
        <Trans>Use a photo</Trans>
      </Button>
      <p className={styles.note}>
        <Trans>JPEG, PNG or WebP. It is made smaller, and its location data is removed.</Trans>
      </p>
    </>
  );
}
