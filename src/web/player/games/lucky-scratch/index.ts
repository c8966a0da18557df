export { ScratchResult as Result } from "./scratch-result.tsx";
export { ScratchScreen as Screen } from "./scratch-screen.tsx";
