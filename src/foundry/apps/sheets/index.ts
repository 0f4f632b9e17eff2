export function registerSheets(): void {}

export function refreshSheets(): void {}
