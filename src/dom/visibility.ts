import { attributeOf, parentOf, read } from "./elements.js";

const FAINTEST_OPACITY = 0.1;
const SMALLEST_FONT_PX = 4;
/** The largest difference in a colour channel, of 255, at which text melts into its background. */
const FAINTEST_CONTRAST = 16;

/** Whether nothing inside the element can be seen. */
export function hidesAll(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.display === "none" || Number(style.opacity) < FAINTEST_OPACITY) return true;
  if (style.display === "contents") return false;
  const { width, height } = Element.prototype.getBoundingClientRect.call(element);
  const clipsToNothing =
    (width <= 1 && style.overflowX !== "visible") || (height <= 1 && style.overflowY !== "visible");
  return (
    (clipsToNothing && !/^(html|body)$/.test(read(element, "localName"))) ||
    /^rect\((?:[01]px,? ?){4}\)$/.test(style.clip) ||
    /^(inset\((50|100)%|circle\(0)/.test(style.clipPath) ||
    (attributeOf(element, "type") === "hidden" && element.localName === "input")
  );
}

/** Whether a person would miss this text, given that its element is shown. */
export function hidesText(text: Text, element: Element, style: CSSStyleDeclaration): boolean {
  if (style.visibility !== "visible" || Number.parseFloat(style.fontSize) < SMALLEST_FONT_PX) return true;
  const range = text.ownerDocument.createRange();
  range.selectNode(text);
  const box = range.getBoundingClientRect();
  return (
    box.width === 0 ||
    box.height === 0 ||
    isBeyondReach(box, element) ||
    (style.backgroundClip !== "text" && meltsIn(element, channelsOf(style.webkitTextFillColor || style.color)))
  );
}

/** Above or before the start of the page, however far it and its panes are scrolled back. */
function isBeyondReach(box: DOMRect, element: Element): boolean {
  let { right, bottom } = box;
  if (right > 0 && bottom > 0) return false;
  for (let at: Element | null = element; at; at = parentOf(at)) {
    right += read(at, "scrollLeft");
    bottom += read(at, "scrollTop");
  }
  return right <= 0 || bottom <= 0;
}

function meltsIn(element: Element, color?: number[]): boolean {
  if (!color) return false;
  if ((color[3] ?? 1) < FAINTEST_OPACITY) return true;
  const background = backgroundOf(element);
  return (
    background?.slice(0, 3).every((channel, at) => Math.abs(channel - (color[at] ?? 0)) <= FAINTEST_CONTRAST) ?? false
  );
}

/** Nothing where an image or a dark canvas makes it unknown. */
function backgroundOf(element: Element): number[] | undefined {
  for (let at: Element | null = element; at; at = parentOf(at)) {
    const style = getComputedStyle(at);
    const color = channelsOf(style.backgroundColor);
    if (!color || style.backgroundImage !== "none") return undefined;
    if ((color[3] ?? 1) > 0.5) return color;
  }
  return getComputedStyle(element).colorScheme.includes("dark") ? undefined : [255, 255, 255];
}

function channelsOf(color: string): number[] | undefined {
  return color.startsWith("rgb") ? color.match(/[\d.]+/g)?.map(Number) : undefined;
}
