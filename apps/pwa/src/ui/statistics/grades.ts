/** The least score of each grade, best first. The grades are message keys. */
const GRADES = {
  skill: { perfect: 99, great: 90, good: 75, fair: 50, poor: 0 },
  luck: { veryLucky: 80, lucky: 60, usual: 40, unlucky: 20, veryUnlucky: 0 },
};

export type ScoreKind = keyof typeof GRADES;

export function gradeOf(kind: ScoreKind, score: number): string {
  return Object.entries(GRADES[kind]).find(([, least]) => score >= least)?.[0] ?? '';
}
