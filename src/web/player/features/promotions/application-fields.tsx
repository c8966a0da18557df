import { useLingui } from "@lingui/react/macro";
import { ImagePlus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "#player/ui/button.tsx";
import { FieldError, TextAreaField } from "#player/ui/field.tsx";
import styles from "./promotions.module.css";
import type { Application } from "./use-reward-actions.ts";

const MOST_PICTURES = 3;
const LARGEST_PICTURE = 5 * 1024 * 1024;

export function ApplicationFields({
  value,
  onChange,
}: {
  value: Application;
  onChange(value: Application): void;
}): ReactNode {
  const { t } = useLingui();
  const [problem, setProblem] = useState<string>();
  const { comment, pictures } = value;

  function findProblem(files: File[]): string | undefined {
    if (pictures.length + files.length > MOST_PICTURES)
      return t`You can add ${MOST_PICTURES} pictures at most.`;
    if (files.some(({ name }) => !/\.(png|jpe?g)$/i.test(name)))
      return t`Only PNG and JPG pictures can be added.`;
    return files.some(({ size }) => size > LARGEST_PICTURE)
      ? t`A picture is at most 5 MB.`
      : undefined;
  }

  function add(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    const found = findProblem(files);
    setProblem(found);
    if (!found) onChange({ comment, pictures: [...pictures, ...files.map((file) => ({ file }))] });
    input.value = "";
  }

  function remove(place: number): void {
    setProblem(undefined);
    onChange({ comment, pictures: pictures.filter((_, index) => index !== place) });
  }

  return (
    <>
      <TextAreaField
        label={t`Comment`}
        hint={t`Up to 140 characters.`}
        rows={3}
        required
        value={comment}
        onChange={(event) => onChange({ comment: event.target.value, pictures })}
      />
      <label className={styles.picker}>
        <ImagePlus size={24} />
        <span className={styles.summary}>
          {t`Add pictures (optional)`}
          <small>{t`Up to 3, PNG or JPG, 5 MB each.`}</small>
        </span>
        <input
          type="file"
          className="visually-hidden"
          accept="image/png,image/jpeg"
          multiple
          onChange={(event) => add(event.target)}
        />
      </label>
      {problem && <FieldError>{problem}</FieldError>}
      {pictures.map(({ file: { name } }, place) => (
        <p key={String(place)} className={styles.between}>
          <span translate="no">{name}</span>
          <IconButton label={t`Remove ${name}`} onClick={() => remove(place)}>
            <X size={18} />
          </IconButton>
        </p>
      ))}
    </>
  );
}
