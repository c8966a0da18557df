import type { ContentItem, Placement } from "#contract/admin/content";

interface PlacementText {
  tab: string;
  noun: "banner" | "pop-up" | "announcement" | "promotion card";
  help: string;
}

export const placements: Record<Placement, PlacementText> = {
  m_home: {
    tab: "Home banners",
    noun: "banner",
    help: "The carousel at the top of the home page.",
  },
  m_live: {
    tab: "Live banners",
    noun: "banner",
    help: "Shown in the Live category while live models are switched on and have a stream.",
  },
  m_reg: {
    tab: "Register banners",
    noun: "banner",
    help: "The registration page shows the first that is live.",
  },
  "pop-up": { tab: "Pop-ups", noun: "pop-up", help: "Each opens once a visit, in this order." },
  "player-notice": {
    tab: "Player announcements",
    noun: "announcement",
    help: "They scroll across the home page and are listed under Notices.",
  },
  "agent-notice": {
    tab: "Agent announcements",
    noun: "announcement",
    help: "Listed under Notices, for agents only.",
  },
  promotion: {
    tab: "Promotion cards",
    noun: "promotion card",
    help: "The cards on the Promotions page. A card describes an offer and pays nothing itself.",
  },
};

export const audienceNames: Record<ContentItem["audience"], string> = {
  everyone: "Everyone",
  visitors: "Visitors who are not logged in",
  members: "Members",
  agents: "Agents",
};
