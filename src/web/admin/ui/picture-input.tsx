import { Button, FileButton, Group, Image, Input } from "@mantine/core";
import { Upload } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { type PictureKind, usePictureUpload } from "./use-picture-upload.ts";

const descriptions: Record<PictureKind, string> = {
  logo: "Fitted within 720 × 420.",
  banner: "Cropped to 750 × 320.",
  cover: "Cropped to 216 × 288.",
  qr: "Fitted within 720 × 720.",
};

interface PictureInputProps {
  label: string;
  kind: PictureKind;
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
  const upload = usePictureUpload(kind);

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
