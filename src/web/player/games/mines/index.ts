export { MinesResult as Result } from "./mines-result.tsx";
export { MinesScreen as Screen } from "./mines-screen.tsx";
