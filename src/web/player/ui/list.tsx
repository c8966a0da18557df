import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { classNames } from "#shared/class-names.ts";
import type { PageAccess } from "../session/admission.ts";
import styles from "./list.module.css";
import { SiteLink } from "./site-link.tsx";

/** A `crowded` list gives up its icons on the narrowest phones. */
export function List({ crowded, children }: { crowded?: boolean; children: ReactNode }): ReactNode {
  return <ul className={classNames(styles.list, crowded && styles.crowded)}>{children}</ul>;
}

interface RowProps {
  icon?: ReactNode;
  title: ReactNode;
  detail?: ReactNode;
  /** A value, a badge or a tag at the right. */
  end?: ReactNode;
  href?: string;
  access?: PageAccess;
  onClick?(): void;
}

/** A link if it has `href`, a button if it has only `onClick`, and otherwise plain. */
export function Row({ icon, title, detail, end, href, access, onClick }: RowProps): ReactNode {
  const content = (
    <>
      {icon && <span className={styles.icon}>{icon}</span>}
      <span className={styles.text}>
        <span className={styles.title}>{title}</span>
        {detail && <span className={styles.detail}>{detail}</span>}
      </span>
      {end && <span className={styles.end}>{end}</span>}
      {(href || onClick) && <ChevronRight size={18} className={styles.arrow} />}
    </>
  );
  if (href) {
    return (
      <li>
        <SiteLink href={href} access={access} onClick={onClick} className={styles.row}>
          {content}
        </SiteLink>
      </li>
    );
  }
  if (!onClick) return <li className={styles.row}>{content}</li>;
  return (
    <li>
      <button type="button" onClick={onClick} className={styles.row}>
        {content}
      </button>
    </li>
  );
}
