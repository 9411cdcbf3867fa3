export interface PageRequest {
  url: string;
  /** When it started, as an absolute time. */
  at: number;
}

/** Reports every request of this page or Worker, earlier ones too. */
export function watchRequests(report: (request: PageRequest) => void): void {
  new PerformanceObserver((list) => {
    for (const { name, startTime } of list.getEntries()) report({ url: name, at: performance.timeOrigin + startTime });
  }).observe({ type: "resource", buffered: true });
}
