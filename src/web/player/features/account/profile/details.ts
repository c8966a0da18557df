import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import {
  Baby,
  Banknote,
  BriefcaseBusiness,
  Building2,
  Flag,
  House,
  IdCard,
  type LucideIcon,
  MapPin,
  Smile,
} from "lucide-react";
import type { PersonalDetails, saveDetails, saveNickname, savePayeeName } from "#contract/profile";
import { api } from "#shared/api.ts";

export interface Detail {
  name: "nickname" | "payeeName" | keyof PersonalDetails;
  label: MessageDescriptor;
  hint?: MessageDescriptor;
  icon: LucideIcon;
  autoComplete: string;
  maxLength: number;
}

export const nicknameDetail: Detail = {
  name: "nickname",
  label: msg`Nickname`,
  hint: msg`Up to 24 characters.`,
  icon: Smile,
  autoComplete: "nickname",
  maxLength: 254,
};

export const personalDetails: Detail[] = [
  {
    name: "payeeName",
    label: msg`Legal name`,
    hint: msg`Exactly as it is on your ID.`,
    icon: IdCard,
    autoComplete: "name",
    maxLength: 100,
  },
  {
    name: "address",
    label: msg`Address`,
    icon: MapPin,
    autoComplete: "street-address",
    maxLength: 200,
  },
  {
    name: "permanentAddress",
    label: msg`Permanent address`,
    icon: House,
    autoComplete: "street-address",
    maxLength: 200,
  },
  {
    name: "placeOfBirth",
    label: msg`Place of birth`,
    icon: Baby,
    autoComplete: "off",
    maxLength: 100,
  },
  { name: "nationality", label: msg`Nationality`, icon: Flag, autoComplete: "off", maxLength: 60 },
  {
    name: "occupation",
    label: msg`Occupation`,
    icon: BriefcaseBusiness,
    autoComplete: "organization-title",
    maxLength: 60,
  },
  {
    name: "employer",
    label: msg`Employer`,
    icon: Building2,
    autoComplete: "organization",
    maxLength: 100,
  },
  {
    name: "sourceOfIncome",
    label: msg`Source of income`,
    hint: msg`For example salary, business, pension or remittance.`,
    icon: Banknote,
    autoComplete: "off",
    maxLength: 60,
  },
];

export function saveDetail(name: Detail["name"], value: string): Promise<null> {
  if (name === "nickname") {
    return api<typeof saveNickname>("PUT /wps/member/info/nickname", { body: { nickname: value } });
  }
  if (name === "payeeName") {
    return api<typeof savePayeeName>("PUT /wps/member/info/payeename", {
      body: { payeeName: value },
    });
  }
  return api<typeof saveDetails>("PUT /wps/member/info/profile", { body: { [name]: value } });
}
