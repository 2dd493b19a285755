/** @typedef {{ minutes: number }} Config */

/** @type {Record<import('@open-pets/plugin-sdk').DayPart, string>} */
const GREETINGS = {
  morning: 'Good morning!',
  afternoon: 'Good afternoon. Had lunch yet?',
  evening: 'Good evening.',
  night: 'It is getting late.',
};

/** @param {import('@open-pets/plugin-sdk').OpenPetsPluginApi<Config>} api */
export function register(api) {
  api.register({
    async start(ctx) {
      let finished = 0;

      async function remark() {
        if (finished === 0) return;
        const turns = finished === 1 ? 'a turn' : `${finished} turns`;
        finished = 0;
        await ctx.pet.speak({ text: `Your agents finished ${turns} lately.`, icon: 'sparkles' });
        await ctx.pet.react('celebrating');
      }

      /** @param {Config} config */
      const plan = ({ minutes }) => ctx.schedule.every('remark', minutes * 60_000, remark);

      ctx.events.on('day:partChanged', ({ part }) => ctx.pet.speak(GREETINGS[part]));
      ctx.events.on('session:changed', ({ state, previous }) => {
        if (state === 'done' && previous !== 'done') finished += 1;
      });
      ctx.config.onChange(plan);
      await plan(await ctx.config.get());
    },
  });
}
