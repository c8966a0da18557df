import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { Radio } from "lucide-react";
import type { ReactNode } from "react";
import { contentQuery } from "#player/session/use-content.ts";
import { Stack, Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { Carousel } from "./carousel.tsx";
import { useLiveModels } from "./use-live-models.ts";

export function LiveStudios(): ReactNode {
  const models = useLiveModels().data;
  const banners = useQuery(contentQuery({ types: "B", groupName: "m_live", brief: "1" })).data;
  if (!models?.active) return null;
  return (
    <Stack>
      <Carousel banners={banners ?? []} />
      <List>
        {models.list.map(({ name, url, streaming }) => (
          <Row
            key={name + url}
            icon={<Radio />}
            title={name}
            href={url}
            end={<StreamTag isStreaming={streaming} />}
          />
        ))}
      </List>
    </Stack>
  );
}

function StreamTag({ isStreaming }: { isStreaming: boolean }): ReactNode {
  return (
    <Tag tone={isStreaming ? "positive" : undefined}>
      {isStreaming ? <Trans>On air</Trans> : <Trans>Off air</Trans>}
    </Tag>
  );
}
