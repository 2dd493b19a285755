/**
 * A call that failed for its data or its timing, such as a line of the user's that breaks the
 * speech rules. Unlike any other error, it does not stop a plugin that leaves it uncaught.
 */
export class Refusal extends Error {
  static readonly NAME = 'Refusal';
  override readonly name = Refusal.NAME;
}

/** A quota was passed. The plugin is stopped, whether or not it catches this. */
export class QuotaError extends Error {
  override readonly name = 'QuotaError';
}
