import { Group, Input, NativeSelect, SimpleGrid, Switch, TextInput } from "@mantine/core";
import { type UseFormReturnType, useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type { PromotionEdit } from "#contract/admin/promotions";
import { BONUS_GROUPS } from "#maths/game-groups";
import { followsDeposit, OFFER_KINDS, offerKindOf, TRIGGERS } from "#maths/offers/kinds";
import { isBonus } from "#maths/offers/rewards";
import { useMay } from "../../session/use-staff.ts";
import { EditorModal } from "../../ui/editor-modal.tsx";
import { MarkdownInput } from "../../ui/markdown-input.tsx";
import { MomentInput } from "../../ui/moment-input.tsx";
import { optionsOf } from "../../ui/options.ts";
import { PictureInput } from "../../ui/picture-input.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { SavedFilterInput } from "../../ui/saved-filter-input.tsx";
import { TranslationsInput } from "../../ui/translations-input.tsx";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { checkPromotion, termsInUse } from "./check-promotion.ts";
import { PromotionPreview } from "./promotion-preview.tsx";
import { SlotInput } from "./slot-input.tsx";
import { savePromotion } from "./use-promotions.ts";

type FormProps = { form: UseFormReturnType<PromotionEdit> };

const blankTexts = { title: "", description: "", imageUrl: null as string | null };
const rewardNames = { percent: "A percentage", amount: "A fixed amount", spins: "Free spins" };
const amountLabels = { percent: "Cap", amount: "Amount", spins: "Stake of a spin" };
export function PromotionEditor({
  promotion,
  onClose,
}: {
  promotion: PromotionEdit;
  onClose(): void;
}): ReactNode {
  const form = useForm({ initialValues: promotion, validate: checkPromotion });
  return (
    <EditorModal
      title={promotion.title || "New promotion"}
      preview={<PromotionPreview {...form.values} />}
      onClose={onClose}
    >
      <SaveForm
        form={form}
        version={promotion.version}
        refresh="promotions"
        onSaved={onClose}
        readOnly={!useMay()("promotions.edit")}
        save={(values, version) =>
          savePromotion({ ...values, terms: termsInUse(values.terms), version })
        }
      >
        <TextInput label="Title" maxLength={80} data-autofocus {...form.getInputProps("title")} />
        <MarkdownInput label="Description" {...form.getInputProps("description")} />
        <PictureInput label="Picture" kind="banner" {...form.getInputProps("imageUrl")} />
        <TranslationsInput blank={blankTexts} {...form.getInputProps("translations")}>
          {(bind, language) => (
            <>
              <TextInput label={`Title in ${language}`} maxLength={80} {...bind("title")} />
              <MarkdownInput label={`Description in ${language}`} {...bind("description")} />
              <PictureInput label={`Picture in ${language}`} kind="banner" {...bind("imageUrl")} />
            </>
          )}
        </TranslationsInput>
        <RewardFields form={form} />
        <TurnoverFields form={form} />
        <Group grow align="start">
          <TypedNumberInput
            label="Days"
            description="For each step"
            {...form.getInputProps("terms.validDays")}
          />
          <TypedNumberInput
            label="Times a player"
            description="At most"
            {...form.getInputProps("terms.timesPerMember")}
          />
          <TypedNumberInput
            label="Lowest VIP level"
            description="0 admits all"
            {...form.getInputProps("terms.minVipLevel")}
          />
          <TypedNumberInput
            label="New for (days)"
            description="0 admits all"
            {...form.getInputProps("terms.newForDays")}
          />
        </Group>
        <SavedFilterInput
          label="Audience"
          description="With a filter, saved under Players, only those who match it and accept marketing get the offer."
          none="Everyone"
          {...form.getInputProps("filterId")}
        />
        <Group grow>
          <MomentInput label="Starts" {...form.getInputProps("startsAt")} />
          <MomentInput label="Ends" {...form.getInputProps("endsAt")} />
        </Group>
        <Switch
          label="Enabled"
          description="Players who have joined keep the terms that they joined on."
          {...form.getInputProps("enabled", { type: "checkbox" })}
        />
      </SaveForm>
    </EditorModal>
  );
}

function RewardFields({ form }: FormProps): ReactNode {
  const { terms } = form.values;
  return (
    <SimpleGrid cols={3}>
      <NativeSelect
        label="Earned by"
        data={TRIGGERS.map((value) => ({ value, label: OFFER_KINDS[value].label }))}
        {...form.getInputProps("terms.trigger")}
      />
      {offerKindOf(terms).needsCode && <TextInput label="Code" {...form.getInputProps("code")} />}
      {followsDeposit(terms) && (
        <TextInput label="Minimum deposit" {...form.getInputProps("terms.minDeposit")} />
      )}
      <NativeSelect
        label="Reward"
        data={optionsOf(rewardNames)}
        {...form.getInputProps("terms.reward")}
      />
      {terms.reward === "percent" && (
        <TypedNumberInput label="Percent" {...form.getInputProps("terms.percent")} />
      )}
      {terms.reward === "spins" && (
        <>
          <TypedNumberInput label="Spins" {...form.getInputProps("terms.spins")} />
          <SlotInput {...form.getInputProps("terms.gameId")} />
        </>
      )}
      <TextInput label={amountLabels[terms.reward]} {...form.getInputProps("terms.amount")} />
      <TypedNumberInput label="Turnover (0 to 10 ×)" {...form.getInputProps("terms.turnover")} />
    </SimpleGrid>
  );
}

function TurnoverFields({ form }: FormProps): ReactNode {
  if (!isBonus(form.values.terms)) return null;
  return (
    <>
      <Group grow>
        <TextInput label="Maximum stake" {...form.getInputProps("terms.maxStake")} />
        <TextInput label="Maximum conversion" {...form.getInputProps("terms.maxConversion")} />
      </Group>
      <Input.Wrapper label="Weights, in percent of the stake" labelElement="div">
        <SimpleGrid cols={BONUS_GROUPS.length} spacing="xs">
          {BONUS_GROUPS.map((group) => (
            <TypedNumberInput
              key={group}
              size="xs"
              label={group}
              {...form.getInputProps(`terms.weights.${group}`)}
            />
          ))}
        </SimpleGrid>
      </Input.Wrapper>
    </>
  );
}
