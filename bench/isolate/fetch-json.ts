import { setTimeout } from "node:timers/promises";

const RETRIES = 5;

/** A GET, or with `body` a POST. A busy server is asked again, because one refusal would end a run of hours. */
export async function fetchJson(
  url: string,
  { body, key, signal }: { body?: object; key?: string; signal?: AbortSignal } = {},
): Promise<unknown> {
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  for (let retries = 0; ; retries++) {
    const response = await fetch(url, { headers, signal, ...(body && { method: "POST", body: JSON.stringify(body) }) });
    if (response.ok) return response.json();
    const failure = new Error(`${url} answered ${response.status}: ${await response.text()}`);
    if (retries === RETRIES || (response.status !== 429 && response.status < 500)) throw failure;
    const asked = Number.parseFloat(response.headers.get("retry-after") ?? "");
    await setTimeout(1000 * (Number.isFinite(asked) ? asked : 2 ** retries), undefined, { signal });
  }
}
