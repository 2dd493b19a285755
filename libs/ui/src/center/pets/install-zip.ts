import type { InstalledPet } from '@open-pets/protocol';
import { call } from '../../host/api.ts';

const MAX_ZIP_MIB = 50;

function toBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () =>
      reject(new Error(`${file.name} could not be read. For a folder, give its path below.`));
    reader.readAsDataURL(file);
  });
}

export async function installZip(file: File): Promise<InstalledPet> {
  if (file.size > MAX_ZIP_MIB * 1024 * 1024) {
    throw new Error(`${file.name} is larger than the limit of ${MAX_ZIP_MIB} MiB.`);
  }
  return call('pets.install-upload', { zipBase64: await toBase64(file) });
}
