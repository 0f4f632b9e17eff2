export function registerActing(): void {}

export async function useItem(_actor: Actor.Implementation, _item: string, _withOptions = false): Promise<boolean> {
  return false;
}

export async function takeAction(_actor: Actor.Implementation, _verb: string, _withOptions = false): Promise<boolean> {
  return false;
}
