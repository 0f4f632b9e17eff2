export async function openForecast(_combat: Combat.Implementation): Promise<void> {}
