import { Anchor, Button } from "@mantine/core";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { PromotionEdit, PromotionRow } from "#contract/admin/promotions";
import { offerKindOf } from "#maths/offers/kinds";
import { USUAL_TERMS } from "#maths/offers/usual-terms";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { Page } from "../../ui/page.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { PromotionEditor } from "./promotion-editor.tsx";
import { usePromotions } from "./use-promotions.ts";

const blank: PromotionEdit = {
  title: "",
  description: "",
  imageUrl: null,
  code: "",
  enabled: true,
  startsAt: null,
  endsAt: null,
  terms: USUAL_TERMS,
  filterId: null,
  version: 0,
};

function State({
  promotion: { enabled, startsAt, endsAt },
}: {
  promotion: PromotionRow;
}): ReactNode {
  const now = new Date().toISOString();
  if (!enabled) return <StateBadge tone="inactive">Off</StateBadge>;
  if (endsAt && endsAt <= now) return <StateBadge tone="inactive">Ended</StateBadge>;
  if (startsAt && startsAt > now) return <StateBadge tone="waiting">Scheduled</StateBadge>;
  return <StateBadge tone="active">On offer</StateBadge>;
}

export function PromotionsPage(): ReactNode {
  const { money } = useFormat();
  const [edited, setEdited] = useState<PromotionEdit>();
  const promotions = usePromotions();
  const columns: Column<PromotionRow>[] = [
    {
      title: "Promotion",
      cell: (promotion) => (
        <Anchor component="button" size="sm" onClick={() => setEdited(promotion)}>
          {promotion.title}
        </Anchor>
      ),
    },
    { title: "Earned by", cell: ({ terms, code }) => `${offerKindOf(terms).label} ${code}` },
    { title: "State", cell: (promotion) => <State promotion={promotion} /> },
    { title: "Players", numeric: true, cell: (promotion) => promotion.members },
    {
      title: "Joined",
      numeric: true,
      cell: ({ id, rewards }) => (
        <Anchor component={Link} href={`/rewards?promotionId=${id}`} size="sm">
          {rewards}
        </Anchor>
      ),
    },
    { title: "Claimed", numeric: true, cell: (promotion) => promotion.claimed },
    { title: "Cost", numeric: true, cell: (promotion) => money(promotion.cost) },
  ];
  const addButton = useMay()("promotions.edit") && (
    <Button leftSection={<Plus size={16} />} onClick={() => setEdited(blank)}>
      New promotion
    </Button>
  );
  return (
    <Page
      title="Promotions"
      description="Cost is the bonus money and cash given, less what was forfeited. VIP levels and referrals are under Settings."
      actions={addButton}
    >
      <PagedTable
        query={promotions}
        columns={columns}
        keyOf={({ id }) => id}
        empty="No promotions yet."
      />
      {edited && <PromotionEditor promotion={edited} onClose={() => setEdited(undefined)} />}
    </Page>
  );
}
