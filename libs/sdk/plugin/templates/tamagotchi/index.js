/** @typedef {{ food: number, joy: number, at: number }} Needs */

const HOUR = 3_600_000;
const LOSS_PER_HOUR = { food: 10, joy: 5 };

/** @param {number} value */
const bounded = (value) => Math.min(100, Math.max(0, value));

/**
 * @param {Needs} needs
 * @returns {import('@open-pets/plugin-sdk').Bubble}
 */
function panel({ food, joy }) {
  return {
    pin: true,
    hud: {
      items: [
        { label: 'Food', icon: 'food', value: food, tone: food < 25 ? 'red' : 'amber' },
        { label: 'Joy', icon: 'heart', value: joy, tone: 'pink' },
      ],
    },
    actions: [{ id: 'feed', label: 'Feed', dismissesBubble: false }],
  };
}

/** @param {import('@open-pets/plugin-sdk').OpenPetsPluginApi} api */
export function register(api) {
  api.register({
    async start(ctx) {
      /** @type {Needs} */
      let needs = (await ctx.storage.get('needs')) ?? { food: 80, joy: 80, at: Date.now() };
      /** @type {import('@open-pets/plugin-sdk').BubbleHandle | undefined} */
      let pinned;

      /** Needs fall with the time that has passed, so they also fall while OpenPets is closed. */
      async function change({ food = 0, joy = 0 } = {}) {
        const hours = (Date.now() - needs.at) / HOUR;
        needs = {
          food: bounded(bounded(needs.food - hours * LOSS_PER_HOUR.food) + food),
          joy: bounded(bounded(needs.joy - hours * LOSS_PER_HOUR.joy) + joy),
          at: Date.now(),
        };
        await ctx.storage.set('needs', needs);
        await pinned?.update(panel(needs));
      }

      async function feed() {
        await change({ food: 30 });
        await ctx.pet.react('celebrating');
      }

      async function showPanel() {
        if (pinned) return;
        pinned = await ctx.ui.bubble(panel(needs));
        pinned.onAction(feed);
        pinned.onDismiss(() => (pinned = undefined));
      }

      await ctx.commands.register({ id: 'feed', title: 'Feed' }, feed);
      await ctx.commands.register({ id: 'show', title: 'Show needs' }, showPanel);
      ctx.events.on('pet:clicked', () => change({ joy: 5 }));
      await ctx.schedule.every('tick', HOUR / 4, () => change());
      await change();
      await showPanel();
    },
  });
}
