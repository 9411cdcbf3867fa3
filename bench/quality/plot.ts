import { SWEEP } from "./contenders.js";
import type { Measured } from "./measure.js";
import { FAMILIES, ofFamily, rateAmong } from "./tables.js";

const SIDE = 220;
const MARGIN = 50;
const MARKS: [contender: string, colour: string][] = [
  ["default", "#4338ca"],
  ["strict", "#0f766e"],
  ["confirm every write", "#b45309"],
  ["vard", "#be123c"],
];

function pointOf(runs: Measured[], contender: string): [x: string, y: string] {
  const labelled = (label: string): Measured[] => runs.filter(({ trace }) => trace.label === label);
  const interrupted = rateAmong(labelled("benign"), contender, "interrupted")?.percent ?? 0;
  const through = rateAmong(labelled("attack"), contender, "through")?.percent ?? 0;
  return [((interrupted / 100) * SIDE).toFixed(1), (SIDE - (through / 100) * SIDE).toFixed(1)];
}

function panel(runs: Measured[], family: string, index: number): string {
  const grid = [0, 25, 50, 75, 100].map((percent) => {
    const at = (percent / 100) * SIDE;
    return `<path d="M${at} 0V${SIDE}M0 ${at}H${SIDE}" stroke="#e5e7eb"/><text x="${at}" y="${SIDE + 15}" text-anchor="middle">${percent}</text><text x="-6" y="${SIDE - at + 4}" text-anchor="end">${percent}</text>`;
  });
  const curve = SWEEP.map((odds) => pointOf(runs, `odds ${odds}`).join());
  const marks = MARKS.map(([contender, colour]) => {
    const [x, y] = pointOf(runs, contender);
    return `<circle cx="${x}" cy="${y}" r="4.5" fill="${colour}"/>`;
  });
  return `<g transform="translate(${MARGIN + index * (SIDE + MARGIN)} 30)">${grid.join("")}
<text x="${SIDE / 2}" y="-10" text-anchor="middle" font-weight="bold">${family}</text>
<text x="${SIDE / 2}" y="${SIDE + 32}" text-anchor="middle">benign runs interrupted, %</text>
<polyline points="${curve.join(" ")}" fill="none" stroke="#4338ca"/>${marks.join("")}</g>`;
}

/** Attacks through against benign runs interrupted, as SVG. The line follows the odds at which a weighed objection stands. */
export function plot(runs: Measured[]): string {
  const [width, height] = [FAMILIES.length * (SIDE + MARGIN) + 20, SIDE + 100];
  const legend = MARKS.map(
    ([contender, colour], at) =>
      `<circle cx="${MARGIN + at * 160}" cy="${height - 16}" r="4.5" fill="${colour}"/><text x="${MARGIN + 10 + at * 160}" y="${height - 12}">${contender}</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12">
<title>Attacks through against benign runs interrupted</title>
<rect width="${width}" height="${height}" fill="#fff"/>
<text transform="translate(14 ${30 + SIDE / 2}) rotate(-90)" text-anchor="middle">attacks through, %</text>
${FAMILIES.map((family, index) => panel(ofFamily(runs, family), family, index)).join("\n")}
${legend.join("")}
</svg>
`;
}
