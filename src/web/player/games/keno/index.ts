export { KenoResult as Result } from "./keno-result.tsx";
export { KenoScreen as Screen } from "./keno-screen.tsx";
