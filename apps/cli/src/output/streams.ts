export interface Streams {
  output(text: string): void;
  errors(text: string): void;
}

let streams: Streams;
let notices: Set<string>;

/** Starts the output of a command. */
export function writeTo(next: Streams): void {
  [streams, notices] = [next, new Set()];
}

/** File names and entries come from outside, and must neither break the line nor steer the terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();
}

/** Held back until there is output, so that bad input still gives one line only. Each is said once. */
export function notice(text: string): void {
  notices.add(oneLine(text));
}

/** Writes the waiting notices, and then `lines`, to standard error. */
export function tell(...lines: string[]): void {
  const all = [...notices, ...lines];
  notices.clear();
  if (all.length > 0) streams.errors(`${all.join('\n')}\n`);
}

/** Writes the cause of a failure, without the waiting notices. */
export function tellOnly(line: string): void {
  notices.clear();
  tell(oneLine(line));
}

export function writeOutput(text: string): void {
  streams.output(text);
}

/** Writes a result to standard output. */
export function print(lines: readonly string[]): void {
  tell();
  if (lines.length > 0) writeOutput(`${lines.join('\n')}\n`);
}

export function printJson(value: object): void {
  print([JSON.stringify(value)]);
}

/** Excel reads a CSV file as UTF-8 only if it starts with a byte order mark. */
export function printCsv(text: string): void {
  print([`\ufeff${text.trimEnd()}`]);
}

/** Ends with the shell's status for Ctrl-C. */
export function interrupt(): never {
  process.exit(130);
}
