import { Option } from 'commander';

export const catalogOption = (): Option =>
  new Option('--catalog <url>', 'use this catalog, not the one in the settings').env(
    'OPENPETS_CATALOG_URL',
  );
