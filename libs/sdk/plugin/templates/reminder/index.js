/** @typedef {{ message: string, minutes: number }} Config */
/** @typedef {import('@open-pets/plugin-sdk').OpenPetsContext<Config>} Context */

const MINUTE = 60_000;
const SNOOZE_MINUTES = 5;

/** @type {import('@open-pets/plugin-sdk').BubbleHandle | undefined} */
let showing;

/**
 * Schedules end with the plugin, so the due time is stored as well.
 * @param {Context} ctx
 * @param {number} dueAt
 */
async function remindAt(ctx, dueAt) {
  await ctx.storage.set('dueAt', dueAt);
  await ctx.schedule.at('reminder', dueAt, () => remind(ctx));
}

/** @param {Context} ctx */
async function remind(ctx) {
  const { message, minutes } = await ctx.config.get();
  await remindAt(ctx, Date.now() + minutes * MINUTE);

  await showing?.dismiss();
  showing = await ctx.ui.alert({
    text: message,
    icon: 'bell',
    actions: [
      { id: 'done', label: ctx.t('done'), style: 'primary' },
      { id: 'snooze', label: ctx.t('snooze', { minutes: SNOOZE_MINUTES }) },
    ],
  });
  showing.onAction((action) =>
    remindAt(ctx, Date.now() + (action === 'snooze' ? SNOOZE_MINUTES : minutes) * MINUTE),
  );
}

/** @param {import('@open-pets/plugin-sdk').OpenPetsPluginApi<Config>} api */
export function register(api) {
  api.register({
    async start(ctx) {
      await ctx.commands.register({ id: 'remind-now', title: ctx.t('remindNow') }, () =>
        remind(ctx),
      );
      ctx.config.onChange(({ minutes }) => remindAt(ctx, Date.now() + minutes * MINUTE));

      // The very first reminder comes at once, so that you see it work.
      await remindAt(ctx, (await ctx.storage.get('dueAt')) ?? Date.now());
    },
  });
}
