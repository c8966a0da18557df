import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import styles from "./replay.module.css";

export interface Tile {
  text: string | number;
  /** Chosen is the player's, drawn is the game's, and a hit or a miss is where they met. */
  look?: "chosen" | "drawn" | "hit" | "miss";
}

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
