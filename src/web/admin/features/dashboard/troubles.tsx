import { Alert, Anchor } from "@mantine/core";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useTroubles } from "./use-troubles.ts";

/** Asked for by itself, so that it shows even when the figures cannot. */
export function Troubles(): ReactNode {
  return useTroubles().data?.map(({ text, isUrgent, link }) => (
    <Alert
      key={text}
      color={isUrgent ? "red" : "yellow"}
      icon={<TriangleAlert size={18} />}
      py="xs"
    >
      {text}{" "}
      {link && (
        <Anchor component={Link} href={link} size="sm" underline="always">
          Open
        </Anchor>
      )}
    </Alert>
  ));
}
