import { settled } from "#test/browser";

type Access = "open" | "member" | "registered" | "real";

interface Expected {
  title: string | null;
  access?: Access;
  /** Whether the bottom menu shows. */
  menu?: true;
}

const home: Expected = { title: null, menu: true };
const slots: Expected = { title: "Slots" };

/** Every page, written out apart from the code: its header's title, who may open it, and its chrome. */
export const routeTable: Record<string, Expected> = {
  "/m/home": home,
  "/m/index": home,
  "/m/index.html": home,
  "/m/notice": { title: "Announcement" },
  "/m/message": { title: "Messages", menu: true },
  "/m/webEmail": { title: "Inbox", access: "real", menu: true },
  "/m/promotions": { title: "Promotion", menu: true },
  "/m/activity": { title: "Promotion", menu: true },
  "/m/slot-games": slots,
  "/m/live-casino-games": { title: "Live" },
  "/m/poker-pvp-games": { title: "Poker" },
  "/m/fishing-games": { title: "Fishing" },
  "/m/sports-betting-games": { title: "Sports" },
  "/m/gameList": slots,
  "/m/game": slots,
  "/m/gameCenter": { title: "Game centre" },
  "/m/slotsCenter": slots,
  "/m/voucherCenter": { title: "Deposit", access: "real", menu: true },
  "/m/withdraw": { title: "Withdraw", access: "real", menu: true },
  "/m/withdraw/accounts": { title: "Payout accounts", access: "real", menu: true },
  "/m/member/home": { title: "Member centre", access: "registered", menu: true },
  "/m/myAccount/index": { title: "My account", access: "real", menu: true },
  "/m/securityCenter": { title: "Security centre", access: "real", menu: true },
  "/m/securityCenter/devices": { title: "Devices", access: "real", menu: true },
  "/m/securityCenter/logins": { title: "Login history", access: "real", menu: true },
  "/m/identity": { title: "Identity check", access: "real", menu: true },
  "/m/saferPlay": { title: "Safer play", access: "member", menu: true },
  "/m/records/bets": { title: "Bet history", access: "member", menu: true },
  "/m/records/deposits": { title: "Deposit history", access: "member", menu: true },
  "/m/records/withdrawals": { title: "Withdrawal history", access: "member", menu: true },
  "/m/records/transactions": { title: "Transactions", access: "member", menu: true },
  "/m/records/profit": { title: "Profit and loss", access: "member", menu: true },
  "/m/lottery": { title: "Lottery" },
  "/m/lottery/history": { title: "Lottery" },
  "/m/sports": { title: "Sportsbook" },
  "/m/sports/esports": { title: "E-sports" },
  "/m/startLottery": { title: "Five Digits 1 Min", access: "member" },
  "/m/rewardCenter": { title: "Reward centre", access: "real", menu: true },
  "/m/agent/team/overview": { title: "Agent centre", access: "real", menu: true },
  "/m/member/agent/getSalaryContract": { title: "Agent centre", access: "real", menu: true },
  "/m/feedback": { title: "Feedback", access: "real" },
  "/m/report/round/1": { title: "Report a problem", access: "real" },
  "/m/recover": { title: "Recover my account" },
  "/m/forget": { title: "Forgot password" },
  "/m/service": { title: "Customer service", menu: true },
  "/m/chat": { title: "Live chat", access: "real" },
  "/m/app": { title: "Download app" },
  "/m/winners": { title: "Winner board", menu: true },
  "/m/language": { title: "Language" },
  "/m/agreement": { title: "User agreement" },
  "/m/privacy": { title: "Privacy notice" },
  "/m/credits": { title: "Credits" },
  "/m/fairness": { title: "Fair play" },
  "/m/play/dice": { title: "Dice", access: "member" },
  "/m/play/baccarat": { title: "Velvet Baccarat", access: "member" },
  "/m/play/fiesta-bingo": { title: "Fiesta Bingo", access: "member" },
  "/m/play/ember-dragon": { title: "Ember Dragon", access: "member" },
  "/m/vendorGame/sandbox-wallet-test": { title: "Sandbox Test Game", access: "member" },
  "/sandbox/contact/telegram": { title: "Sandbox" },
  "/sandbox/studio/1": { title: "Sandbox" },
};

/** Pages that send a member home, since they are logged in already. */
export const visitorPages: Record<string, Expected> = {
  "/m/login": { title: "Login" },
  "/m/register": { title: "Sign up" },
  "/m/register.html": { title: "Sign up" },
  "/m/trail": { title: "Free trial", menu: true },
  "/m/trial": { title: "Free trial", menu: true },
};

/** Follows an in-app link, which is much quicker than loading the page anew. */
export async function follow(page, path: string) {
  await page.evaluate((to) => history.pushState(null, "", to), path);
  await settled(page);
}
