/** A policy's origin: a URL or a bare host, where a leading `*.` stands for any subdomain. */
export function parseOrigin(pattern: string): URL | undefined {
  const address = pattern.trim().replace("*.", "");
  const withScheme = /^[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))/i.test(address) ? address : `https://${address}`;
  const url = URL.canParse(withScheme) && !/^[./]/.test(address) ? new URL(withScheme) : undefined;
  return url?.hostname && !url.hostname.includes("*") ? url : undefined;
}
