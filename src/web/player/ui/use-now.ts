import { useEffect, useState } from "react";

/** This phone's time. The component renders again every so many milliseconds while it can be seen. */
export function useNow(every: number): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setTicks((ticks) => ticks + 1), every);
    return () => clearInterval(timer);
  }, [every]);
  return Date.now();
}
