import type { ReactNode } from "react";
import type { Brand } from "#shared/theme.ts";
import { Logo } from "../ui/logo.tsx";
import { Spinner } from "../ui/spinner.tsx";

const centred = {
  display: "grid",
  placeContent: "center",
  justifyItems: "center",
  gap: 24,
  height: "90vh",
};

/** Stands in for a page that only the browser renders, until it has. */
export function Splash({ brand }: { brand: Brand }): ReactNode {
  return (
    <div id="splash" className="accent" style={centred}>
      <Logo brand={brand} large />
      <Spinner size={28} />
    </div>
  );
}
