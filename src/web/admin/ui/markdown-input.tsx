import { Textarea, type TextareaProps } from "@mantine/core";
import type { ReactNode } from "react";

export function MarkdownInput(props: TextareaProps): ReactNode {
  return (
    <Textarea
      description="Markdown: **bold**, *italic*, - a list, [a link](/m/promotions). HTML shows as text."
      rows={6}
      resize="vertical"
      {...props}
    />
  );
}
