import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { createJobs } from "#platform/jobs";
import { createQueue } from "#platform/queues";
import { uploadIdPhoto } from "#test/identity";
import { siteForSuite, startSite } from "#test/site";

const site = await siteForSuite();

test("past a queue's length the answer is a quick 503, and those in it are served", async () => {
  const inQueue = createQueue({ atOnce: 1, longest: 2 });
  let open = (): void => undefined;
  const gate = new Promise<void>((resolve) => {
    open = resolve;
  });
  const served = [1, 2, 3].map((number) => inQueue(() => gate.then(() => number)));

  await expect(inQueue(async () => 4)).rejects.toMatchObject({ status: 503, code: "unavailable" });
  open();
  expect(await Promise.all(served)).toEqual([1, 2, 3]);
});

test("a rush of logins holds no database connection while it hashes", async () => {
  const player = await site.newPlayer();
  let answered = 0;
  const rush = Array.from({ length: 120 }, async (_, index) => {
    await site.visitor.call("POST /wps/session/login", {
      username: `rush${index}`,
      password: "a guess",
    });
    answered += 1;
  });
  await expect.poll(() => answered, { interval: 5 }).toBeGreaterThan(0);

  await player.balance();
  expect(answered).toBeLessThan(100);
  await Promise.all(rush);
});

test("a picture that would have to be held whole in memory is refused unread, and a large plain one is taken", async () => {
  const player = await site.newPlayer();
  const canvas = sharp({ create: { width: 5_200, height: 5_200, channels: 3, background: "red" } });
  const interlaced = await canvas
    .clone()
    .toColourspace("rgb16")
    .png({ progressive: true, compressionLevel: 1 })
    .toBuffer();

  expect((await uploadIdPhoto(site, player, "front", interlaced)).errorCode).toBe(
    "picture_too_costly",
  );
  expect((await uploadIdPhoto(site, player, "front", await canvas.jpeg().toBuffer())).success).toBe(
    true,
  );
});

test("a job that is still running is not started again, here or in another process", async () => {
  const other = await startSite({ env: site.environment });
  onTestFinished(other.stop);
  let [starts, finish] = [0, (): void => undefined];
  const queues = [site, other].map(({ platform: { engine, log } }) =>
    createJobs(engine, "Asia/Manila", log),
  );
  for (const jobs of queues) {
    jobs.schedule("long-job", "0 0 1 1 *", () => {
      starts += 1;
      return new Promise((resolve) => {
        finish = resolve;
      });
    });
  }

  const first = queues[0].runIfIdle("long-job");
  await expect.poll(() => starts).toBe(1);
  await Promise.all(queues.map((jobs) => jobs.runIfIdle("long-job")));
  expect(starts).toBe(1);

  finish();
  await first;
  const second = queues[1].runIfIdle("long-job");
  await expect.poll(() => starts).toBe(2);
  finish();
  await second;
});
