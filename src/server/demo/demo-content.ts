import { addBroadcast } from "#modules/business/audiences";
import { writeToSupport } from "#modules/people/chat";
import { publishContent } from "#modules/people/content";
import { DAY, HOUR, shifted } from "#platform/clock";
import { demoMember, demoMemberLogins } from "./demo-members.ts";
import { accepted, at, type DemoStep, demoAuthor } from "./demo-step.ts";

function inFilipino(title: string, body: string, linkLabel = ""): string {
  return JSON.stringify({ fil: { title, body, linkLabel, imageUrl: null } });
}

const features = [
  {
    imageUrl: "/art/banners/slots.webp",
    title: "Spin our own slots",
    body: "Each slot has its own theme, wilds and free spins. Its **exact return** is on its rules page.",
    translations: inFilipino(
      "I-spin ang sarili naming slots",
      "May sariling theme, wilds at free spins ang bawat slot. Nasa rules page ang **eksaktong return** nito.",
      "Maglaro na",
    ),
    linkUrl: "/m/slot-games",
    linkLabel: "Play now",
  },
  {
    imageUrl: "/art/banners/fair.webp",
    title: "Provably fair games",
    body: "We commit to a seed before you play and reveal it when you ask, so you can check every round.",
    translations: inFilipino(
      "Mga larong provably fair",
      "Nagko-commit kami sa isang seed bago ka maglaro at ipinapakita ito kapag hiningi mo, para ma-check mo ang bawat round.",
      "Alamin",
    ),
    linkUrl: "/m/fairness",
    linkLabel: "See how",
  },
  {
    imageUrl: "/art/banners/dice.webp",
    title: "Dice that pays 99%",
    body: "Pick your own chance to win. The house keeps about 1% over time, whatever you pick.",
    translations: inFilipino(
      "Dice na 99% ang balik",
      "Ikaw ang pipili ng tsansa mong manalo. Mga 1% ang napupunta sa house sa katagalan, anuman ang piliin mo.",
      "Mag-roll na",
    ),
    linkUrl: "/m/play/dice",
    linkLabel: "Roll now",
  },
];

const studios = [1, 2].map((number) => ({
  imageUrl: `/art/banners/live-${number}.webp`,
  title: `Sandbox studio ${number}`,
  linkUrl: `/sandbox/studio/${number}`,
  linkLabel: "Open",
}));

const notices = [
  {
    title: "This is a demo: credits have no cash value",
    body: "Deposits go through a sandbox, so **no real money** moves. Try everything.",
    translations: inFilipino(
      "Demo ito: walang cash value ang credits",
      "Sa sandbox dumadaan ang mga deposit, kaya **walang totoong perang** gumagalaw. Subukan mo lahat.",
    ),
  },
  {
    title: "You can check that every round was fair",
    body: "We commit to a seed before you play. Rotate it on the [fairness page](/m/fairness) to check your rounds.",
    translations: inFilipino(
      "Puwede mong i-check na patas ang bawat round",
      "Nagko-commit kami sa isang seed bago ka maglaro. Palitan ito sa [fairness page](/m/fairness) para ma-check ang mga round mo.",
    ),
  },
  {
    title: "Play for fun, and take breaks",
    body: "Every game shows your time played and your net result. Stop when it is no longer fun.",
    translations: inFilipino(
      "Maglaro para mag-enjoy, at magpahinga rin",
      "Makikita sa bawat laro ang tagal ng laro mo at ang net result mo. Tumigil kapag hindi na masaya.",
    ),
  },
];

const agentNotice = {
  title: "Demo notice for agents",
  body: "Only agents see this notice.",
  translations: inFilipino("Demo notice para sa mga agent", "Mga agent lang ang nakakakita nito."),
};

const agentPopUp = {
  title: "Welcome, agent",
  body: "This is a **demo pop-up**. It shows once a visit, to the audience that the operator picks.",
  translations: inFilipino(
    "Welcome, agent",
    "**Demo pop-up** ito. Isang beses itong lumalabas kada bisita, sa audience na pinili ng operator.",
  ),
  imageUrl: "/art/banners/fair.webp",
};

export const demoContent: DemoStep = {
  name: "banners and notices",
  run(platform) {
    const startsAt = shifted(platform.clock.now(), -HOUR);
    return publishContent(platform, [
      ...features.map((item, sortOrder) => ({
        ...item,
        type: "B" as const,
        groupName: "m_home",
        sortOrder,
        startsAt,
      })),
      ...features.map((item, sortOrder) => ({ ...item, type: "PR" as const, sortOrder, startsAt })),
      ...studios.map((item, sortOrder) => ({
        ...item,
        type: "B" as const,
        groupName: "m_live",
        sortOrder,
        startsAt,
      })),
      ...notices.map((item, age) => ({
        ...item,
        type: "PL" as const,
        startsAt: shifted(startsAt, -age * DAY),
      })),
      { ...agentNotice, type: "A", startsAt },
      { ...agentPopUp, type: "PU", audience: "agents", startsAt },
    ]);
  },
};

const inboxMessages = [
  { title: "Welcome to the demo", body: "This is a demo message. Staff write to players here." },
  {
    title: "Keep your account safe",
    body: "This is a demo message. Review your devices in the [security centre](/m/securityCenter).",
  },
];

export const demoMessages: DemoStep = {
  name: "inbox and chat",
  async run(platform) {
    const yesterday = at(platform, shifted(platform.clock.now(), -DAY));
    for (const message of inboxMessages) {
      const sent = await addBroadcast(yesterday, demoAuthor(yesterday), {
        ...message,
        messageKey: `demo: ${message.title}`,
        audience: "list",
        usernames: demoMemberLogins.map(({ username }) => username).join(" "),
        isMarketing: false,
        imageUrl: null,
        translations: {},
        sendAt: null,
      });
      accepted(sent);
    }
    for (const { username } of demoMemberLogins) {
      const { id } = await demoMember(platform, username);
      const text = "Demo question: how do I check that a round was fair?";
      await writeToSupport(yesterday, { memberId: id, text, messageKey: "demo" });
    }
  },
};
