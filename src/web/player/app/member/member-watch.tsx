import { type ReactNode, useEffect } from "react";
import { useStarFromAddress } from "#player/features/lobby/use-star-from-address.ts";
import { PlayCheckBar } from "#player/features/safer-play/play-check-bar.tsx";
import { SeatedBar } from "#player/games/card-table/seated-bar.tsx";
import { useLiveUpdates } from "../../session/use-live-updates.ts";
import { guardTaps } from "./guard-taps.ts";
import { LegalPrompt } from "./legal-prompt.tsx";
import { ReplayNotice } from "./replay-notice.tsx";

/** What runs beside every page once somebody is logged in. A visitor never downloads it. */
export function MemberWatch(): ReactNode {
  useLiveUpdates();
  useStarFromAddress();
  useEffect(guardTaps, []);
  // A game in a frame has the bar of the page around it.
  return (
    <>
      {parent === window && <SeatedBar />}
      {parent === window && <LegalPrompt />}
      {parent === window && <PlayCheckBar />}
      <ReplayNotice />
    </>
  );
}
