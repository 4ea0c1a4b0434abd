interface Count {
  readonly stage: string;
  readonly done: number;
  readonly total: number;
}

/** A shorter time says little of the pace. */
const LEAST_MILLISECONDS = 2000;

/** Adds `secondsLeft` to reports, by the pace of the latter half of their stage: searches take the hardest first. */
export function withTimeLeft<Report extends Count>(
  listener: (report: Report & { secondsLeft?: number }) => void,
  now: () => number = () => performance.now(),
): (report: Report) => void {
  let marks: (Count & { time: number })[] = [];
  let began = 0;
  return (report) => {
    const time = now();
    const last = marks.at(-1);
    if (last?.stage !== report.stage || last.total !== report.total || last.done > report.done)
      [marks, began] = [[], time];
    if (marks.length === 0 || time - last!.time > 100) marks.push({ ...report, time });
    while (marks.length > 1 && marks[1]!.time < (began + time) / 2) marks.shift();
    const [elapsed, done] = [time - marks[0]!.time, report.done - marks[0]!.done];
    if (time - began < LEAST_MILLISECONDS || done === 0) return listener(report);
    listener({ ...report, secondsLeft: ((report.total - report.done) * elapsed) / done / 1000 });
  };
}
