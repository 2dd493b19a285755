/** @param {import('@open-pets/plugin-sdk').OpenPetsPluginApi} api */
export function register(api) {
  api.register({
    async start(ctx) {
      await ctx.commands.register({ id: 'hello', title: 'Say hello' }, async () => {
        await ctx.pet.speak('Hello there!');
        await ctx.pet.react('waving');
      });
    },
  });
}
