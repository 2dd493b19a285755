import type { InstalledPet } from '@open-pets/protocol';
import { call } from '../../host/api.ts';
import { t } from '../../language/translate.ts';

const MAX_ZIP_MIB = 50;

function toBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () => reject(new Error(t('pets.add.unreadable', { file: file.name })));
    reader.readAsDataURL(file);
  });
}

export async function installZip(file: File): Promise<InstalledPet> {
  if (file.size > MAX_ZIP_MIB * 1024 * 1024) {
    throw new Error(t('pets.add.tooLarge', { file: file.name, limit: MAX_ZIP_MIB }));
  }
  return call('pets.install-upload', { zipBase64: await toBase64(file) });
}
