import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useMay } from "../session/use-staff.ts";

export function RoundLink({ id }: { id: string }): ReactNode {
  if (!useMay()("rounds.view")) return id;
  return (
    <Anchor component={Link} href={`/rounds/${id}`} inherit>
      {id}
    </Anchor>
  );
}
