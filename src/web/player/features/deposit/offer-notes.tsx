import { Gift } from "lucide-react";
import type { ReactNode } from "react";
import { Callout } from "#player/ui/layout.tsx";

export function OfferNotes({ notes }: { notes: string[] }): ReactNode {
  if (notes.length === 0) return null;
  return <Callout icon={<Gift size={20} />}>{notes.join(" ")}</Callout>;
}
