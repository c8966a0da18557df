import type { ChangeEvent, ReactNode } from "react";

/** Hidden: the label around it is what is tapped. */
export function PhotoInput({ onChoose }: { onChoose(file: File): void }): ReactNode {
  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) onChoose(file);
    // So that choosing the same file again counts as a change.
    target.value = "";
  }
  return <input type="file" accept="image/*" className="visually-hidden" onChange={choose} />;
}
