import { newSecret } from '../secrets.ts';

const TICKET_LIFE_MS = 15 * 60_000;
const MAX_TICKETS = 256;

/** One-time stand-ins for the secret, for addresses that are printed or put on a command line. */
export class Tickets {
  readonly #expiries = new Map<string, number>();

  issue(now: number): string {
    const [oldest] = this.#expiries.keys();
    if (oldest && this.#expiries.size >= MAX_TICKETS) this.#expiries.delete(oldest);
    const ticket = newSecret();
    this.#expiries.set(ticket, now + TICKET_LIFE_MS);
    return ticket;
  }

  redeem(ticket: string, now: number): boolean {
    const expiry = this.#expiries.get(ticket);
    this.#expiries.delete(ticket);
    return expiry !== undefined && now < expiry;
  }
}
