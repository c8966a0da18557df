import { expect, test } from "vitest";
import { siteForSuite } from "#test/site";

const site = await siteForSuite();
const { paths } = await (await fetch(`${site.url}/wps/openapi.json`)).json();
const listed = (text: string) => text.trim().split(/\s*[,\n]\s*/);

test("the OpenAPI file has each call of the usual /m/ site", () => {
  const calls = listed(`
    POST /wps/session/login, POST /wps/session/login/freeplay, DELETE /wps/session/logout
    PUT /wps/member/register, PUT /wps/member/register/mobile, GET /wps/captcha
    POST /wps/verification/sms/noLogin, /wps/verification/sms/register
    /wps/system/whitelabel, /wps/system/status, /wps/system/country
    /wps/member/info, /wps/member/info/icon, /wps/member/info/nickname, /wps/member/info/email
    /wps/member/info/payeename, /wps/member/info/funds/consolidated, /wps/member/password
    /wps/member/paymentPassword, /wps/member/bankCard, /wps/member/securityConfig
    /wps/wallets/gcs, /wps/transaction/withdraw, GET /wps/game/launchGame
    /wps/agent/affiliate, /wps/agent/downline, /wps/agent/downlines
    /wps/agent/transferDownline, /wps/agent/updateDownlineRebates
    GET /lgw/games, POST /lgw/orders`);

  const missing = calls.filter((call) => {
    const [path, method] = call.split(" ").reverse();
    return !(method ? paths[path]?.[method.toLowerCase()] : paths[path]);
  });

  expect(missing).toEqual([]);
});

// Each was read for what it gives away. A new public route fails this test until it is too.
test("apart from sandboxes and providers' calls, only these routes answer a visitor", () => {
  const reviewed = listed(`
    GET /admin, GET /admin/*, POST /admin/api/session, GET /app.mobileconfig, GET /healthz
    GET /lgw/draws, GET /lgw/draws/bets, GET /lgw/games, GET /m/*, GET /manifest.webmanifest
    GET /lgw/draws/proof, GET /wps/tables/:gameId/rounds/:round/proof
    GET /wps/crash/rounds/:round/proof
    GET /brand/:picture, GET /readyz, GET /robots.txt, GET /speed.html
    GET /uploads/:name, GET /wps/agent/affiliate/check, GET /wps/captcha, GET /wps/live
    PUT /wps/member/password/reset, PUT /wps/member/register, PUT /wps/member/register/activate
    POST /wps/member/register/email, PUT /wps/member/register/mobile
    GET /wps/member/register/settings, PUT /wps/member/register/social
    GET /wps/member/register/username, POST /wps/member/trial, GET /wps/openapi.json
    GET /wps/relay/agreement, GET /wps/relay/announcements, GET /wps/relay/customerService
    GET /wps/relay/deposits/:id/status, GET /wps/relay/games, GET /wps/relay/games/detail
    GET /wps/relay/games/hot, GET /wps/relay/games/vendors, GET /wps/relay/liveModels
    GET /wps/relay/privacyNotice
    GET /wps/relay/promotions, POST /wps/relay/recovery, GET /wps/relay/winnerBoard
    GET /wps/session/key, POST /wps/session/login, POST /wps/session/login/freeplay
    DELETE /wps/session/remembered, GET /wps/sports/fixtures, GET /wps/sports/results
    GET /wps/sports/selections, GET /wps/system/country, GET /wps/system/languages
    GET /wps/system/ping, GET /wps/system/status, GET /wps/system/strings
    GET /wps/system/whitelabel, GET /wps/tables/:gameId/rounds/:round
    GET /wps/tables/:gameId/rounds/:round/bets, GET /wps/verification/challenge
    POST /wps/verification/sms/noLogin, POST /wps/verification/sms/register`);

  const open = site.router.endpoints
    .filter(
      ({ access, signatureHeader }) => ["public", "anyone"].includes(access) && !signatureHeader,
    )
    .filter(({ route }) => !route.includes("sandbox"))
    .map(({ route }) => route);

  expect(open.sort()).toEqual(reviewed.sort());
});
