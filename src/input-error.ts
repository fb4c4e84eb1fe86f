/** A mistake in what the host gave us: a setting, an argument or a file. Its message says what to put right. */
export class InputError extends Error {}
