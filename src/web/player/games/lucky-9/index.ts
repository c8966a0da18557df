export { Lucky9Result as Result } from "./lucky-9-result.tsx";
export { Lucky9Screen as Screen } from "./lucky-9-screen.tsx";
