// Plays a virus scanner: every other rename fails as it does while the file is open elsewhere.
const fs = process.getBuiltinModule('node:fs');

const { renameSync } = fs;
let tries = 0;

fs.renameSync = (from, to) => {
  if (tries++ % 2 === 0) throw Object.assign(new Error(`EBUSY: ${from}`), { code: 'EBUSY' });
  renameSync(from, to);
};
