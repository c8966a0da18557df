import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { Tile } from "#maths/games/picture";
import styles from "./replay.module.css";

export function Tiles(props: { caption: string; tiles: Tile[]; columns?: number }): ReactNode {
  const { caption, tiles, columns = tiles.length } = props;
  const placed = tiles.map((tile, place) => ({ ...tile, place }));
  return (
    <>
      <Text size="sm">{caption}</Text>
      <div className={styles.tiles} style={{ gridTemplateColumns: `repeat(${columns}, auto)` }}>
        {placed.map(({ text, look, place }) => (
          <span key={place} data-look={look}>
            {text}
          </span>
        ))}
      </div>
    </>
  );
}
