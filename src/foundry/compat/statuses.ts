/** Foundry 14 shows an untimed effect's icon only if it is told to always. 13 drops the key. */
export const ALWAYS_SHOWN = { showIcon: 2 };
