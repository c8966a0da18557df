import { useDebouncedValue } from "@mantine/hooks";
import { Gift, Headset, Menu, User, Users, Volume2, Wallet } from "lucide-react";
import type { ReactNode } from "react";
import { type Brand, isLongName, themeVariables } from "#shared/theme.ts";
import { useSite } from "../session/use-staff.ts";
import styles from "./phone.module.css";
import { useHotGames, useMarkdownPreview } from "./use-previews.ts";

const menu = { Promos: Gift, Support: Headset, Deposit: Wallet, Invite: Users, Member: User };

interface PhoneProps {
  /** Left out, the site's saved brand. */
  brand?: Brand;
  /** Shown over the screen, as a dialog. */
  dialog?: ReactNode;
  children: ReactNode;
}

/** A likeness of the player's screen, for previews. */
export function Phone({ brand, dialog, children }: PhoneProps): ReactNode {
  const saved = useSite().info.brand;
  const { name, logoUrl, colours } = brand ?? saved;
  return (
    <section className={styles.phone} style={themeVariables(colours)} aria-label="Phone preview">
      <div className={styles.header}>
        <Menu size={20} />
        <span className={styles.name} data-long={isLongName(name) || undefined}>
          {logoUrl ? <img src={logoUrl} alt={name} /> : name}
        </span>
        <span className={styles.outline}>Login</span>
        <span className={styles.button}>Register</span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div className={styles.screen} tabIndex={0}>
        {children}
      </div>
      <div className={styles.menu}>
        {Object.entries(menu).map(([label, Icon]) => (
          <span key={label}>
            <Icon size={20} />
            {label}
          </span>
        ))}
      </div>
      {dialog && <div className={styles.shade}>{dialog}</div>}
    </section>
  );
}

interface Shown {
  title?: string;
  /** Markdown. */
  body?: string;
  imageUrl?: string | null;
  button?: string;
}

export function PhoneBanner({ imageUrl, button }: Shown): ReactNode {
  return (
    <div className={styles.banner}>
      {imageUrl && <img src={imageUrl} alt="" />}
      {button && <span className={styles.button}>{button}</span>}
    </div>
  );
}

export function PhoneNotice({ title }: Shown): ReactNode {
  return (
    <div className={styles.notice}>
      <Volume2 size={16} color="var(--accent)" style={{ flex: "none" }} />
      {title}
    </div>
  );
}

export function PhoneGames(): ReactNode {
  const { data } = useHotGames();
  return (
    <>
      <strong>Hot games</strong>
      <div className={styles.games}>
        {data?.list.slice(0, 6).map((game) => (
          <div key={game.gameId}>
            <img src={game.iconUrl} alt="" />
            <strong>{game.gameName}</strong>
            <div className={styles.muted}>{game.vendorName}</div>
          </div>
        ))}
      </div>
    </>
  );
}

export function PhoneCard({ title, body = "", imageUrl, button }: Shown): ReactNode {
  const [text] = useDebouncedValue(body, 250);
  const { data } = useMarkdownPreview(text);
  return (
    <div className={styles.card}>
      <strong>{title || "Title"}</strong>
      {imageUrl && <img src={imageUrl} alt="" />}
      <div dangerouslySetInnerHTML={{ __html: data?.html ?? "" }} />
      {button && <span className={styles.button}>{button}</span>}
    </div>
  );
}
