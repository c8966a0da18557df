import { Title, type TitleProps } from "@mantine/core";
import type { ReactNode } from "react";

export function SectionTitle(props: TitleProps): ReactNode {
  return <Title order={2} size="h5" {...props} />;
}
