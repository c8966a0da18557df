export { SlotResult as Result } from "./slot-result.tsx";
export { SlotScreen as Screen } from "./slot-screen.tsx";
