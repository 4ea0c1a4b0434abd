import type { GenericSchema } from 'valibot';

export interface DocumentDefinition<Data> {
  /** Unique in the app. It names the document in storage and in backups, so it never changes. */
  readonly name: string;
  readonly version: number;
  readonly schema: GenericSchema<unknown, Data>;
  readonly initial: () => NoInfer<Data>;
  /** Brings data of an older version to the current shape, which the schema then checks. */
  readonly migrate?: (data: unknown, version: number) => unknown;
  /** Takes in a retired document, for as long as this one is absent or of a version `before` this. */
  readonly absorbs?: {
    readonly name: string;
    readonly before: number;
    add(data: NoInfer<Data>, retired: Envelope): NoInfer<Data>;
  };
  /** Every update checks what it adds, so text that is still as it was written needs no second check. */
  readonly checkedOnWrite?: boolean;
  /** Picks the sound parts out of data that the schema refuses. */
  readonly salvage?: (data: unknown) => NoInfer<Data>;
  /**
   * Adds a backup's data to this device's; doing so twice must change nothing. A side that lacks the document has
   * its initial data. Without it, a document that this device has changed stays as it is.
   */
  merge?(here: NoInfer<Data>, other: NoInfer<Data>, merged: Merged): NoInfer<Data>;
  /**
   * Does here what an older copy of the app did to its own data, and keeps all that was made here. Without it, the
   * items that it changed are merged, and the fields that it changed follow unless they were changed here too.
   */
  follow?(here: NoInfer<Data>, step: Step<NoInfer<Data>>): NoInfer<Data>;
  /** Counts what a player would miss, so that the app can name it before it goes. */
  holds?(data: NoInfer<Data>): Holdings;
}

export interface Step<Data> {
  readonly before: Data;
  readonly after: Data;
}

/** Gives another document's data as it is after the merge. */
export type Merged = <Data>(document: StoredDocument<Data>) => Data;

export type Holdings = Readonly<
  Partial<Record<'finishedGames' | 'openGames' | 'shows' | 'ownWords' | 'analyses' | 'drills', number>>
>;

export type Definitions = ReadonlyMap<string, DocumentDefinition<unknown>>;

/** Pure, because it runs again on newer data when another tab wrote first. */
export type Change<Data> = (current: Data) => Data;

export interface StoredDocument<Data> {
  readonly definition: DocumentDefinition<Data>;
  /** Reactive, and never changed in place. */
  readonly value: Data;
  /** Takes effect at once and is saved in the background. */
  update(change: Change<Data>): void;
}

/** A document as backups hold it. */
export interface Envelope {
  readonly version: number;
  readonly data: unknown;
}

export type Envelopes = ReadonlyMap<string, Envelope>;

/** A document as the database holds it: its envelope as JSON, and a mark that each write renews. */
export interface Row {
  readonly revision: string;
  readonly text: string;
  /** The checksum of a text that is known to fit its schema. */
  readonly checksum?: number;
}

export type Rows = ReadonlyMap<string, Row>;

/** What was stored for a document that could not be read. */
export interface Damaged {
  readonly name: string;
  readonly text: string;
}
