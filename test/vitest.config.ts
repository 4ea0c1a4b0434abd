import { defineConfig } from 'vitest/config';

// The tests of the repository as a whole. They use the build, so `npm run build` comes first.
const slow = { testTimeout: 600_000, hookTimeout: 600_000 };

export default defineConfig({
  root: import.meta.dirname,
  test: {
    // An install or a browser mostly keeps one core busy.
    maxWorkers: 2,
    projects: [
      { test: { ...slow, name: 'repository', include: ['repository/*.test.ts'] } },
      {
        test: {
          ...slow,
          name: 'webkit',
          include: ['webkit/*.test.ts'],
          expect: { poll: { timeout: 60_000 } },
        },
      },
      { test: { ...slow, name: 'stress', include: ['stress/*.test.ts'] } },
      { test: { ...slow, name: 'package', include: ['package/*.test.ts'], globalSetup: 'package/setup.ts' } },
    ],
  },
});
