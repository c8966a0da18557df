import { GAME_GROUPS, type GameGroup } from "#maths/game-groups";
import { LIMIT_KINDS, LIMIT_PERIODS, type LimitName } from "#maths/limits";
import type { Layout } from "#platform/sheets/find-header";

type Titles = readonly [string, ...string[]];

const PERIOD_WORDS = { day: "Daily", week: "Weekly", month: "Monthly" };

export const LIMIT_NAMES = LIMIT_KINDS.flatMap((kind) =>
  LIMIT_PERIODS.map((period): LimitName => `${kind}.${period}`),
);

const limitColumns = Object.fromEntries(
  LIMIT_KINDS.flatMap((kind) =>
    LIMIT_PERIODS.map((period): [LimitName, Titles] => {
      const word = PERIOD_WORDS[period];
      const others = [`${kind} limit ${word}`, `${kind} limit ${period}`];
      return [`${kind}.${period}`, [`${word} ${kind} limit`, ...others]];
    }),
  ),
) as Record<LimitName, Titles>;

const rateColumns = Object.fromEntries(
  GAME_GROUPS.map((group): [GameGroup, Titles] => {
    const name = group.charAt(0).toUpperCase() + group.slice(1);
    return [group, [`${name} rate`, `${name} rebate`, `${name} rebate rate`]];
  }),
) as Record<GameGroup, Titles>;

const columns = {
  username: ["Username", "Login", "Login name", "Player username", "Member username"],
  birthday: ["Date of birth", "Birthday", "Birth date", "DOB", "Born", "Kapanganakan"],
  oldId: ["Old id", "Player id", "Member id", "User id", "Customer id", "Account id"],
  passwordHash: ["Password hash", "Hashed password", "Pass hash", "Encrypted password"],
  salt: ["Salt", "Password salt"],
  hashRecipe: ["Hash recipe", "Recipe"],
  balance: ["Balance", "Cash balance", "Wallet balance", "Main balance", "Opening balance"],
  currency: ["Currency"],
  turnover: ["Turnover owed", "Turnover left", "Remaining turnover", "Required turnover"],
  status: ["Status", "Account status"],
  joined: ["Joined", "Registered", "Registered at", "Registration date", "Created at"],
  nickname: ["Nickname", "Display name"],
  mobileNum: ["Mobile", "Mobile number", "Mobile no", "Phone", "Phone number", "Cellphone"],
  isMobileVerified: ["Mobile verified", "Phone verified"],
  email: ["E-mail", "E-mail address"],
  legalName: ["Legal name", "Full name", "Real name", "Complete name", "Pangalan"],
  firstName: ["First name", "Given name"],
  middleName: ["Middle name"],
  lastName: ["Last name", "Surname", "Family name", "Apelyido"],
  isVerified: ["Identity verified", "KYC", "KYC verified", "KYC status", "ID verified"],
  idType: ["ID type", "Document type"],
  idNumber: ["ID number", "ID no", "Government ID", "Document number"],
  idExpiresOn: ["ID expires", "ID expiry", "ID expiry date"],
  address: ["Address", "Present address"],
  permanentAddress: ["Permanent address"],
  placeOfBirth: ["Place of birth"],
  nationality: ["Nationality"],
  occupation: ["Occupation"],
  employer: ["Employer"],
  sourceOfIncome: ["Source of income", "Source of funds"],
  excludedUntil: [
    "Excluded until",
    "Self-excluded until",
    "Exclusion until",
    "Exclusion end",
    "Exclusion end date",
    "Self-exclusion until",
    "Self-exclusion end",
    "Self-exclusion end date",
  ],
  timeOutUntil: ["Time-out until", "Cool-off until", "Cooling-off until"],
  ...limitColumns,
  acceptsMarketing: ["Marketing consent", "Accepts marketing", "Marketing", "Marketing opt-in"],
  gcash: ["GCash", "GCash number"],
  maya: ["Maya", "Maya number", "PayMaya"],
  bankName: ["Bank", "Bank name"],
  bankAccount: ["Bank account", "Bank account number"],
  holderName: ["Account holder", "Account holder name"],
  tags: ["Tags", "Tag", "Labels"],
  validBets: ["VIP valid bets", "VIP progress", "VIP points", "Valid bets"],
  vipLevel: ["VIP level", "VIP"],
  upline: ["Upline", "Upline username", "Parent agent", "Agent username"],
  isAgent: ["Is agent"],
  rate: ["Rebate rate", "Agent rate", "Commission rate"],
  ...rateColumns,
} as const;

export type Column = keyof typeof columns;

export const playerSheet: Layout<Column> = {
  columns,
  lesserTitles: {
    username: ["User", "Account", "Player", "Member"],
    oldId: ["Id"],
    passwordHash: ["Password", "Hash"],
    balance: ["Cash"],
    legalName: ["Name"],
    isVerified: ["Verified"],
    // An exclusion is never passed over for its title: a "yes" here asks for the date.
    excludedUntil: ["Excluded", "Self-excluded", "Exclusion", "Self-exclusion"],
    upline: ["Agent", "Parent"],
    rate: ["Rate", "Rebate"],
  },
  needs: [["username"], ["birthday"]],
  mostRows: 200_000,
};

export const DATE_COLUMNS: Column[] = [
  "birthday",
  "joined",
  "idExpiresOn",
  "excludedUntil",
  "timeOutUntil",
];
