/** Call this before the AI SDK is imported. It throws as it loads if this variable is set but blank. */
export function dropBlankBaseUrl(): void {
  if (!process.env.ANTHROPIC_BASE_URL) delete process.env.ANTHROPIC_BASE_URL;
}
