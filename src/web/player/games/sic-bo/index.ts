export { SicBoResult as Result } from "./sic-bo-result.tsx";
export { SicBoScreen as Screen } from "./sic-bo-screen.tsx";
