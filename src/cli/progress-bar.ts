export interface Screen {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

const WIDTH = 24;
const CLEAR_LINE = "\r\x1b[K";
const REDRAW_MS = 100;
const LOG_EVERY_MS = 15_000;

/** Redraws one line on a terminal. Into a log it writes a line now and then, and nothing for a short job. */
export class ProgressBar {
  private readonly started: number;
  private lastShown: number;
  private done = 0;

  constructor(
    private readonly title: string,
    private readonly total: number,
    private readonly screen: Screen = process.stderr,
    private readonly now = () => performance.now(),
  ) {
    this.started = now();
    this.lastShown = this.started;
    if (screen.isTTY) this.show();
  }

  advance(): void {
    this.done++;
    if (this.now() - this.lastShown >= (this.screen.isTTY ? REDRAW_MS : LOG_EVERY_MS)) this.show();
  }

  /** Call before printing. The next `advance` draws the bar again. */
  clear(): void {
    if (!this.screen.isTTY) return;
    this.screen.write(CLEAR_LINE);
    this.lastShown = Number.NEGATIVE_INFINITY;
  }

  private show(): void {
    const { done, total, screen } = this;
    this.lastShown = this.now();
    const filled = Math.round((WIDTH * done) / Math.max(1, total));
    const seconds = Math.ceil(((this.lastShown - this.started) * (total - done)) / done / 1000);
    const left = done === 0 ? "" : `, ${seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
    const line = `${this.title} [${"#".repeat(filled).padEnd(WIDTH, "-")}] ${done}/${total}${left}`;
    screen.write(screen.isTTY ? CLEAR_LINE + line.slice(0, (screen.columns || 80) - 1) : `${line}\n`);
  }
}
