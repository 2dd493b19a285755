export { valuesIn } from './authorship.ts';
export { type CommandResult, runCommand } from './command.ts';
export type { ConfigDocument, ConfigReader, DataPath } from './edit/document.ts';
export type { JsonDocument } from './edit/json-document.ts';
export type { JsonReader } from './edit/json-reader.ts';
export { type Markers, readBlock, removeBlock, setBlock } from './edit/markdown.ts';
export type { TomlDocument } from './edit/toml-document.ts';
export { tomlSection } from './edit/toml-layout.ts';
export type { TomlReader } from './edit/toml-reader.ts';
export {
  CommandFailed,
  type ConfigError,
  DiskError,
  InvalidFile,
  UnsafePath,
  WriteRefused,
  isConfigError,
} from './errors.ts';
export { type ConfigFiles, type OwnedOptions, configFiles } from './files.ts';
export { folderIdentity } from './locate.ts';
export { checkOwner } from './owner.ts';
export type {
  Command,
  CommandStep,
  ConfigFile,
  FileStep,
  JsonFile,
  Plan,
  Step,
  TomlFile,
} from './plan.ts';
export { previewPlan } from './preview/preview.ts';
export { type Applied, type ApplyOptions, applyPlan } from './transaction/apply.ts';
export { lock } from './transaction/lock.ts';
export { inspectJournal, recover } from './transaction/recover.ts';
export { checkLinks } from './transaction/work.ts';
