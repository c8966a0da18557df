import { useEffect, useRef, useState } from "react";
import { surroundings } from "#player/session/surroundings.ts";

/** Counts from zero, then on to each new number, over the given time, or at once for 0 or reduced motion. */
export function useCountUp(target: bigint, milliseconds: number): bigint {
  const [shown, setShown] = useState(0n);
  const reached = useRef(0n);

  useEffect(() => {
    const from = reached.current;
    const startedAt = performance.now();
    const isStill = milliseconds === 0 || surroundings.prefersReducedMotion();
    let frame = 0;

    function step(): void {
      const progress = isStill ? 1 : Math.min((performance.now() - startedAt) / milliseconds, 1);
      const thousandths = BigInt(Math.round((1 - (1 - progress) ** 3) * 1_000));
      reached.current = from + ((target - from) * thousandths) / 1_000n;
      setShown(reached.current);
      if (progress < 1) frame = requestAnimationFrame(step);
    }

    step();
    return () => cancelAnimationFrame(frame);
  }, [target, milliseconds]);

  return shown;
}
