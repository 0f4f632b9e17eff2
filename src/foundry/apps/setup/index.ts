export function registerSetup(): void {}

export async function greet(): Promise<void> {}

export async function openRule(_rule: string): Promise<void> {}

export async function openNewCharacter(_actor: Actor.Implementation): Promise<void> {}
