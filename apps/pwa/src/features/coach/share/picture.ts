import type { Report } from './report';

const [WIDTH, MARGIN, TOP, FOOT] = [1080, 72, 330, 130];
const [GRID_WIDTH, LARGEST_TILE, LEAST_ROW] = [500, 92, 62];
/** The right edges of the three columns of figures. */
const COLUMNS = [720, 868, WIDTH - MARGIN];
const FILLS: Readonly<Record<string, string>> = {
  '!': '--mark-right',
  '?': '--mark-elsewhere',
  '.': '--key',
};

/** Draws a report in the colours of the app. A yellow is round, so that it shows in greyscale too. */
export function drawReport(
  canvas: HTMLCanvasElement,
  { game, score, verdict, headings, rows }: Report,
): void {
  const boards = rows[0]?.results.length ?? 1;
  const length = rows[0]?.results[0]?.length ?? 1;
  // One tile's room parts two boards.
  const pitch = Math.min(LARGEST_TILE, GRID_WIDTH / (boards * (length + 1) - 1));
  const rowHeight = Math.max(pitch, LEAST_ROW);
  [canvas.width, canvas.height] = [WIDTH, TOP + rows.length * rowHeight + FOOT];

  const pen = canvas.getContext('2d')!;
  const style = getComputedStyle(document.documentElement);
  const dip = (token: string): void => void (pen.fillStyle = style.getPropertyValue(token));
  function write(text: string, [x, y]: [number, number], size: number, colour: string, room = WIDTH): void {
    dip(colour);
    pen.font = `800 ${size}px ${style.getPropertyValue('--font')}`;
    pen.textAlign = x === MARGIN ? 'left' : 'right';
    pen.fillText(text, x, y, room);
  }

  dip('--bg');
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.textBaseline = 'middle';
  write(game, [MARGIN, 110], 54, '--text', 720);
  write(score, [WIDTH - MARGIN, 110], 72, '--accent');
  write(verdict, [MARGIN, 186], 42, '--text-muted', WIDTH - 2 * MARGIN);
  headings.forEach((heading, column) => write(heading, [COLUMNS[column]!, TOP - 36], 30, '--text-muted'));
  rows.forEach(({ results, figures }, row) => {
    const middle = TOP + (row + 0.5) * rowHeight;
    const size = pitch * 0.9;
    results.forEach((result, board) =>
      [...(result ?? '')].forEach((mark, position) => {
        dip(FILLS[mark]!);
        pen.beginPath();
        const x = MARGIN + (board * (length + 1) + position) * pitch;
        pen.roundRect(x, middle - size / 2, size, size, size / (mark === '?' ? 2 : 6));
        pen.fill();
      }),
    );
    figures.forEach((figure, column) => write(figure, [COLUMNS[column]!, middle], 44, '--text', 136));
  });
  write('Raadgever', [MARGIN, canvas.height - 62], 38, '--accent');
}
