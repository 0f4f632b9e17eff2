/** Far above real use, and low enough that a script within them is read and played in seconds. */
export const LIMITS = {
  fileBytes: 32_000_000,
  /** One script, unless it is plain JSON, which is much quicker to read. */
  yamlCharacters: 4_000_000,
  fighters: 1000,
  items: 200,
  rounds: 5000,
  /** Fighters and items, times rounds: each is a line of a report. */
  reportLines: 500_000,
  /** Weapons in one attack, or targets of one spell. */
  list: 100,
  /** Dice rolled in the whole of one fight. */
  rolls: 1_000_000,
  /** The points of one spell. */
  points: 1000,
  number: 1_000_000,
  /** Values in one script, counting an alias as all that it stands for. */
  values: 3_000_000,
  depth: 30,
};
