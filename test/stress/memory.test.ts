import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createSolver, judge, makeList, makeRules } from 'raadgever';
import shipped from 'raadgever/lists/nl-ij-5';
import { connectSolver, serveSolver } from 'raadgever/worker';
import { expect, it, onTestFinished } from 'vitest';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

const GAMES = 10_000;
const WARM_UP = 1000;
const STRATEGIES = ['best', 'entropy', 'tally', 'exact'];
// A sample keeps the searches short. With an opener and a secret of its own, every game is another one.
const entries = shipped.entries
  .filter((entry) => entry.common)
  .filter((_, index) => index % 3 === 0)
  .slice(0, 211);
const list = makeList(entries, shipped);
const rules = makeRules('woordkraker');

/** The JavaScript heap, and what lies outside it: buffers and WebAssembly memory. */
async function bytesInUse() {
  collectGarbage();
  await new Promise((resolve) => setTimeout(resolve, 50));
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

async function play(solver, number, signal) {
  const secret = entries[number % entries.length].word;
  let guess = entries[(Math.floor(number / entries.length) * 4) % entries.length].word;
  const turns = [];
  while (guess !== secret) {
    turns.push({ guess, result: judge(guess, secret, rules) });
    const options = { strategy: STRATEGIES[number % STRATEGIES.length], signal, onAdvice() {} };
    await solver.candidates({ rules, turns });
    guess = (await solver.suggest({ rules, turns }, options)).suggestions[0].word;
  }
}

function behindPort(solver) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  serveSolver(port2, solver);
  return connectSolver(port1);
}

it('the measure sees WebAssembly memory', async () => {
  const before = await bytesInUse();
  const memory = new WebAssembly.Memory({ initial: 1 });
  memory.grow(100);
  expect((await bytesInUse()) - before).toBeGreaterThan(memory.buffer.byteLength / 2);
});

it('10,000 games on one solver, used directly and behind a port, leave its memory flat', async () => {
  const direct = await createSolver(list);
  const remote = await behindPort(direct);
  // Each takes every strategy in turn.
  const solverOf = (number) => (Math.floor(number / STRATEGIES.length) % 2 === 0 ? direct : remote);
  // One signal for all games, so that a listener left on it counts too.
  const { signal } = new AbortController();
  for (let number = 0; number < WARM_UP; number++) await play(solverOf(number), number, signal);
  const before = await bytesInUse();
  for (let number = WARM_UP; number < WARM_UP + GAMES; number++) await play(solverOf(number), number, signal);
  expect(((await bytesInUse()) - before) / GAMES, 'bytes kept a game').toBeLessThan(100);
  remote.dispose();
});
