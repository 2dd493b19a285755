/** What an agent's memory or rules file says about our three tools. */
export const MCP_INSTRUCTIONS = `## OpenPets

The user may have a desktop pet that they glance at while they work elsewhere. When the OpenPets
tools are available:

- Call \`openpets_say\` with one short sentence when a longer task starts, is finished, is blocked or
  is ready for review. Skip routine steps.
- Write it for a bystander to see: no code, logs, file paths, URLs or secrets.
- Call \`openpets_react\` when a gesture says enough.
- Call \`openpets_status\` only to learn whether the pet is there, or which one it is.
- If a call fails, carry on with the task and do not retry.`;
