import { type Payload, objectIn } from '@open-pets/client/hook';

const MAX_BRANCHES = 8;
const IDS_OF_BRANCH = 32;

/**
 * A conversation that is resumed in a second terminal has two processes writing to one file. Each
 * record names the one before it in its own process, so the file is a tree with a branch for each.
 */
export class Branches {
  /** The latest ids of each branch. */
  #branches: unknown[][] = [];
  #own?: unknown[];

  /** Our process is the one that recorded the hook of this time, which started the follower. */
  constructor(private readonly hookTime: number) {}

  /** Takes every record in turn. One that cannot be placed counts as our own. */
  isOwn({ type, id, parentId, data }: Payload): boolean {
    let branch = this.#branches.find((ids) => ids.includes(parentId));
    if (type === 'session.resume' || (!branch && !this.#own)) {
      branch = [];
      const others = this.#branches.filter((each) => each !== this.#own).slice(-MAX_BRANCHES);
      this.#branches = [...others, ...(this.#own ? [this.#own] : []), branch];
    }
    branch ??= this.#own as unknown[];
    if (branch.push(id) > IDS_OF_BRANCH) branch.shift();

    const isOurHook =
      type === 'hook.start' && objectIn(objectIn(data).input).timestamp === this.hookTime;
    if (isOurHook) this.#own ??= branch;
    return (this.#own ?? branch) === branch;
  }
}
