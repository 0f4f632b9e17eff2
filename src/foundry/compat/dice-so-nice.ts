interface Dice3d {
  showForRoll(
    roll: Roll,
    user: User.Implementation,
    synchronize: boolean,
    whisper: string[] | null,
    blind: boolean,
  ): Promise<boolean>;
}

/** Shows a roll in 3D, if the module is there. Nothing waits for it, and its faults are its own. */
export function showDice(roll: Roll, owner: User.Implementation, whisper: string[], blind: boolean): void {
  const { dice3d } = game as { dice3d?: Dice3d };
  dice3d?.showForRoll(roll, owner, true, whisper.length > 0 ? whisper : null, blind).catch(console.warn);
}
