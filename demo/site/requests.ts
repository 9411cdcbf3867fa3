/** Reports every request of this page or Worker, earlier ones too, with its start as an absolute time. */
export function watchRequests(report: (request: { url: string; at: number }) => void): void {
  new PerformanceObserver((list) => {
    for (const { name, startTime } of list.getEntries()) report({ url: name, at: performance.timeOrigin + startTime });
  }).observe({ type: "resource", buffered: true });
}
