export { CrashResult as Result } from "./crash-result.tsx";
export { CrashScreen as Screen } from "./crash-screen.tsx";
