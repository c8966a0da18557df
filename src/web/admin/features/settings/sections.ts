import { maintenanceSection, regionSection } from "./access-sections.tsx";
import { domainSection, downloadSection, seoSection } from "./address-sections.tsx";
import { brandSection, licenceSection, templateSection } from "./brand-sections.tsx";
import { cashierSection } from "./cashier-section.tsx";
import { flagSection } from "./flag-section.tsx";
import {
  categorySection,
  maximumWinSection,
  paceSection,
  sportsSection,
} from "./game-sections.tsx";
import { agentSection, referralSection, vipSection } from "./growth-sections.tsx";
import { harmSection } from "./harm-section.tsx";
import { liveModelSection, serviceLinkSection } from "./link-sections.tsx";
import {
  alertSection,
  deadlineSection,
  identitySection,
  protectionSection,
} from "./protection-sections.tsx";
import { quotaSection } from "./quota-section.tsx";
import {
  ageSection,
  privacySection,
  registerSection,
  termsSection,
} from "./registration-sections.tsx";
import { riskSection } from "./risk-section.tsx";
import type { SectionScreen } from "./section-form.tsx";
import { offerCapSection, withholdingSection } from "./tax-sections.ts";

/** In menu order. Each name is a section of the server's settings/registry.ts. */
export const sections: SectionScreen[] = [
  brandSection,
  licenceSection,
  templateSection,
  flagSection,
  registerSection,
  ageSection,
  termsSection,
  privacySection,
  identitySection,
  protectionSection,
  harmSection,
  riskSection,
  alertSection,
  deadlineSection,
  categorySection,
  paceSection,
  maximumWinSection,
  sportsSection,
  cashierSection,
  withholdingSection,
  offerCapSection,
  vipSection,
  referralSection,
  agentSection,
  serviceLinkSection,
  liveModelSection,
  downloadSection,
  domainSection,
  seoSection,
  regionSection,
  quotaSection,
  maintenanceSection,
];
