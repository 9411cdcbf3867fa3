const ZERO = String.raw`0*\.?0+(?:[a-z]{2,3}|%)?`;
const HIDING = new RegExp(
  `(?:^|;)(?:${[
    "display:none",
    "visibility:(?:hidden|collapse)",
    String.raw`opacity:(?:0|0?\.0\d*)`,
    String.raw`font-size:(?:${ZERO}|[0-3](?:\.\d+)?p[xt]|0?\.[01]\d*r?em)`,
    `(?:max-)?(?:height|width):(?:${ZERO}|1px)`,
    String.raw`(?:left|right|top|text-indent|margin-left|margin-top):-\d{3,}[a-z]*`,
    String.raw`color:(?:transparent|rgba\([\d,]{5,11},0\))`,
    String.raw`clip:rect\([01][^;]{0,40}`,
    String.raw`clip-path:inset\((?:50|100)%\)`,
    String.raw`transform:scale\(0\)`,
  ].join("|")})(?:;|$)`,
);
const LONGEST_STYLE = 4096;

/** Whether CSS declarations put an element's text out of a person's sight. */
export function hidesText(style: string): boolean {
  const rules = style
    .slice(0, LONGEST_STYLE)
    .toLowerCase()
    .replace(/\s+|!important/g, "");
  if (HIDING.test(rules)) return true;
  const colour = /(?:^|;)color:([^;]+)/.exec(rules)?.[1];
  if (!colour) return false;
  const background = /(?:^|;)background(?:-color)?:([^;]+)/.exec(rules)?.[1] ?? "white";
  return canonical(colour) === canonical(background);
}

function canonical(colour: string): string {
  if (colour === "white" || colour === "rgb(255,255,255)") return "#ffffff";
  if (colour === "black" || colour === "rgb(0,0,0)") return "#000000";
  return colour.length === 4 ? colour.replace(/^#(.)(.)(.)/, "#$1$1$2$2$3$3") : colour;
}

/** The lone classes and ids (".note", "#tip") that a page's own style sheets hide. */
export function hiddenSelectors(html: string): Set<string> {
  const selectors = new Set([".sr-only", ".visually-hidden", ".hidden", ".d-none"]);
  for (const [, sheet = ""] of html.matchAll(/<style\b[^<>]{0,400}>([^<]*)/gi)) {
    for (const rule of sheet.split("}")) {
      const [head = "", declarations = "", nested] = rule.split("{", 3);
      if (nested !== undefined || !hidesText(declarations)) continue;
      for (const selector of head.split(",")) selectors.add(selector.trim());
    }
  }
  return selectors;
}
