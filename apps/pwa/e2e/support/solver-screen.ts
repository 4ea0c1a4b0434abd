import { expect, type Locator, type Page } from '@playwright/test';
import { judge } from '@raadgever/engine';

/** The solver screen in Dutch, worked as a player works it. */
export class SolverScreen {
  readonly card: Locator;
  readonly words: Locator;
  /** The tiles of the row in play. */
  readonly tiles: Locator;

  constructor(readonly page: Page) {
    this.card = page.getByRole('region', { name: 'Advies' });
    this.words = page.getByRole('listbox').getByRole('option').locator('.word');
    this.tiles = page.locator('[data-row] button[data-position]');
  }

  async open(url = './') {
    await this.page.goto(url);
    await this.skipQuestions();
    await expect(this.tiles.last()).toHaveText(/\w/);
  }

  /** Dismisses the questions of first use, if they are still to be answered. */
  async skipQuestions() {
    const skip = this.button('Overslaan');
    await skip.or(this.page.locator('[data-key], [role=tab]')).first().waitFor();
    if (await skip.isVisible()) await this.page.keyboard.press('Escape');
  }

  /** Picks a game by the labels of the picker's options, such as `Lingo`, `6`. */
  async choose(...options: string[]) {
    await this.page.getByRole('button', { name: /ander spel kiezen/ }).tap();
    for (const name of options) await this.page.getByRole('radio', { name, exact: true }).first().tap();
    await this.button('Klaar').tap();
    await expect.poll(() => this.page.evaluate(() => history.state.sheets)).toBeFalsy();
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  tab(name: string) {
    return this.page.getByRole('tab', { name });
  }

  row(index: number) {
    return this.page.locator(`[data-row="${index}"] [data-position]`);
  }

  /** Waits until the advice is final. */
  async settled() {
    await expect(this.card).toHaveAttribute('aria-busy', 'false', { timeout: 120_000 });
  }

  async word(tiles = this.tiles) {
    return (await tiles.allTextContents()).join('');
  }

  /** The colours of a row, with `_` for a tile that has none yet. */
  marks(tiles = this.tiles) {
    return tiles.evaluateAll((all) => all.map((tile) => tile.dataset.mark ?? '_').join(''));
  }

  async type(word: string) {
    await this.skipQuestions();
    for (const key of word) await this.page.locator(`[data-key="${key}"]`).first().tap();
  }

  async colour(result: string) {
    for (const [position, mark] of [...result].entries()) {
      const tile = this.tiles.nth(position);
      for (let taps = 0; taps < 2 && ((await tile.getAttribute('data-mark')) ?? '.') !== mark; taps++) {
        await tile.tap();
        await this.taken();
      }
    }
    expect((await this.marks()).replaceAll('_', '.')).toBe(result);
  }

  /** The app takes a tap in a timer. Timers run in order, so it has done so when a later one fires. */
  taken() {
    return this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  }

  async submit(name = 'Raad') {
    await this.button(name).tap();
    await this.taken();
  }

  async play(word: string, result: string) {
    await this.type(word);
    await this.colour(result);
    await this.submit();
  }

  /** Plays the suggestion, with the colours that `secret` gives. Returns the word. */
  async follow(secret: string, ij = true) {
    await this.settled();
    const guess = await this.word();
    await this.colour(judge(guess, secret, { ij }));
    await this.submit();
    return guess;
  }

  /** Follows the suggestions until the word is found, and returns them. */
  async solve(secret: string, ij = true) {
    const guesses = [];
    while (guesses.at(-1) !== secret) guesses.push(await this.follow(secret, ij));
    return guesses;
  }

  async paste(text: string) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }
}
