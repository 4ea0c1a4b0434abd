/** Brightness, then how far blue and red lie from it. JPEG keeps the first far better than the others. */
export type Colour = readonly [luma: number, blue: number, red: number];

export function distance(one: Colour, other: Colour): number {
  return Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2);
}

/** The distance beyond which the fill or the ink of two tiles differs. */
export const OTHER_COLOUR = { fill: 20, ink: 45 } as const;

/** The weights of the two colour differences, which are below JPEG's own for the reason above. */
export const [BLUE_WEIGHT, RED_WEIGHT] = [0.4, 0.5] as const;

/** `hue` is in degrees; `chroma` and `value` run from 0 to 1. */
export function describeColour([luma, blue, red]: Colour): { hue: number; chroma: number; value: number } {
  const [r, b] = [luma + red / RED_WEIGHT, luma + blue / BLUE_WEIGHT];
  const g = (luma - 0.299 * r - 0.114 * b) / 0.587;
  const hue = (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI;
  const most = Math.max(r, g, b);
  return { hue: (hue + 360) % 360, chroma: (most - Math.min(r, g, b)) / 255, value: most / 255 };
}

export function meanColour(colours: readonly Colour[]): Colour {
  const mean = (part: 0 | 1 | 2): number =>
    colours.reduce((sum, each) => sum + each[part], 0) / colours.length;
  return [mean(0), mean(1), mean(2)];
}
