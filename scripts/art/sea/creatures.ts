import { stops } from "../canvas.ts";
import { filtered } from "../icons.ts";
import { lamp } from "./fish.ts";

const OUTLINE = 'stroke="#00102a" stroke-opacity=".55" stroke-width="2"';

/** Its upper half, and that half mirrored: these are seen from above, facing right. */
function bothSides(half: string): string {
  return `${half}<g transform="translate(0 200) scale(1 -1)">${half}</g>`;
}

export function turtle(id: string, skin: string[], shell: string[]): string {
  const flesh = `fill="url(#${id}_skin)" ${OUTLINE}`;
  const limbs = `<path d="M214 70C226 30 196 4 140 8 166 22 180 42 184 66Z" ${flesh}/>
    <path d="M112 66C98 44 72 40 52 50 66 58 76 72 90 82Z" ${flesh}/>`;
  const seams = `<path d="M84 100h22l14-18h26l14 18 14-18h26l14 18h22M120 82l-10-24M146 82l4-38M174 82l2-38M200 82l12-22" fill="none" stroke="${shell[0]}" stroke-width="3.5" stroke-linejoin="round"/>`;
  return `
    <linearGradient id="${id}_skin">${stops(skin)}</linearGradient>
    <radialGradient id="${id}_shell" cx=".56" cy=".42">${stops(shell)}</radialGradient>
    ${bothSides(limbs)}
    <path d="M84 92 56 100 84 108ZM226 86C250 86 254 78 272 80 300 84 300 116 272 120 254 122 250 114 226 114Z" ${flesh}/>
    ${filtered("bevel", `<ellipse cx="160" cy="100" rx="80" ry="58" fill="url(#${id}_shell)"/>`)}
    <ellipse cx="160" cy="100" rx="72" ry="50" fill="none" stroke="${shell[0]}" stroke-width="3" stroke-dasharray="20 4" opacity=".7"/>
    ${bothSides(`${seams}<ellipse cx="277" cy="87" rx="5" ry="3" fill="#05060f"/>`)}`;
}

export function ray(id: string, skin: string[], spots: string): string {
  const dots = [0, 1, 2, 3].map((index) =>
    lamp(214 - index * 11, 76 - index * 15, 3.5 - index * 0.6, spots),
  );
  const wings =
    "M282 100C282 88 300 88 304 78 290 74 278 78 268 78 246 46 208 12 146 4 170 34 168 66 118 94L10 100 118 106C168 134 170 166 146 196 208 188 246 154 268 122 278 122 290 126 304 122 300 112 282 112 282 100Z";
  return `
    <radialGradient id="${id}_skin" cx=".7" r=".6">${stops(skin)}</radialGradient>
    <path d="${wings}" fill="url(#${id}_skin)" stroke="${spots}" stroke-opacity=".7" stroke-width="2"/>
    ${filtered("soft", '<ellipse cx="208" cy="100" rx="64" ry="14" fill="#fff" opacity=".22"/>')}
    ${bothSides(`${dots.join("")}<ellipse cx="264" cy="84" rx="5" ry="3" fill="#05060f"/>`)}`;
}

export function jellyfish(id: string, skin: string[]): string {
  const threads = [0, 1, 2, 3, 4, 5, 6].map((index) => {
    const sway = index % 2 ? 14 : -14;
    const waves = "t-44 0".repeat(index % 3 === 0 ? 3 : 2);
    return `<path d="M206 ${52 + index * 16}q-22 ${sway}-44 0${waves}" stroke-width="${index % 2 ? 7 : 3}"/>`;
  });
  const bell = "M204 32C330 20 330 180 204 168q-16-17 0-34-16-17 0-34-16-17 0-34-16-17 0-34Z";
  return `
    <radialGradient id="${id}_skin" cx=".6">${stops(skin)}</radialGradient>
    <g fill="none" stroke="${skin[1]}" stroke-linecap="round" opacity=".8">${threads.join("")}</g>
    <path d="${bell}" fill="url(#${id}_skin)" stroke="${skin[0]}" stroke-width="3" opacity=".92"/>
    <path d="M210 66Q270 66 294 96M210 100H294M210 134Q270 134 294 104" fill="none" stroke="#fff" stroke-opacity=".5" stroke-width="3"/>`;
}
