import { Button, FileButton, Group, Image, Input } from "@mantine/core";
import { Upload } from "lucide-react";
import { type ReactNode, useRef } from "react";
import type { uploadQr } from "#contract/admin/payment-setup";
import type { uploadBanner, uploadCover, uploadLogo } from "#contract/uploads";
import { api } from "#shared/api.ts";
import { useAction } from "./use-action.ts";

type UploadCall = typeof uploadLogo | typeof uploadBanner | typeof uploadCover | typeof uploadQr;

const descriptions = {
  logo: "Fitted within 480 × 120.",
  banner: "Cropped to 750 × 320.",
  cover: "Cropped to 216 × 288.",
  qr: "Fitted within 720 × 720.",
};

interface PictureInputProps {
  label: string;
  kind: keyof typeof descriptions;
  value?: string | null;
  onChange(url: string | null): void;
  error?: ReactNode;
}

/** Works with `form.getInputProps`. Its value is the picture's address. */
export function PictureInput({
  label,
  kind,
  value,
  onChange,
  error,
}: PictureInputProps): ReactNode {
  const forgetFile = useRef<() => void>(null);
  const upload = useAction((body: File) =>
    api<UploadCall>(`POST /admin/api/uploads/${kind}`, { body }),
  );

  function send(file: File | null): void {
    if (file) upload.mutate(file, { onSuccess: ({ url }) => onChange(url) });
    forgetFile.current?.();
  }

  return (
    <Input.Wrapper
      label={label}
      labelElement="div"
      description={`PNG, JPEG or WebP, up to 5 MB. ${descriptions[kind]}`}
      error={error}
    >
      <Group mt={6} gap="xs">
        {value && <Image src={value} alt={label} h={64} w="auto" radius="sm" bg="dark.8" />}
        <FileButton onChange={send} resetRef={forgetFile} accept="image/png,image/jpeg,image/webp">
          {(props) => (
            <Button
              {...props}
              variant="default"
              leftSection={<Upload size={16} />}
              loading={upload.isPending}
            >
              Upload
            </Button>
          )}
        </FileButton>
        {value && (
          <Button variant="subtle" onClick={() => onChange(null)}>
            Remove
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}
