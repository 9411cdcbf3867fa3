/** `URL.parse`, which Node 20 and older browsers lack. */
export function parseUrl(text: string, base?: string): URL | undefined {
  // Throwing is slow, and a page may have thousands of relative links.
  if (base === undefined && !text.includes(":")) return undefined;
  try {
    return new URL(text, base);
  } catch {
    return undefined;
  }
}
