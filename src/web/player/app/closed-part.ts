import { lazyPart } from "../ui/feature.tsx";

export const ClosedPage = lazyPart(() => import("./closed-page.tsx"), "ClosedPage");
