import type { ReactNode } from "react";

const fitted = { width: "100%", height: "auto", borderRadius: "var(--radius)" };

/** The picture of a pop-up, a notice or a promotion, whose title says what it shows. */
export function ContentPicture({ url }: { url: string | null }): ReactNode {
  return url && <img src={url} alt="" width={750} height={320} style={fitted} />;
}
