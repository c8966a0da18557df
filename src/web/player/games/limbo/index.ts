export { LimboResult as Result } from "./limbo-result.tsx";
export { LimboScreen as Screen } from "./limbo-screen.tsx";
