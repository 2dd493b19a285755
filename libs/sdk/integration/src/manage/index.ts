// What the command line and the Control Center do with integrations. Integrations need none of it.
export { RequestError, attempt } from '../errors.ts';
export type { Installation } from '../launch.ts';
export { refreshBundles } from '../store/connections.ts';
export { addIntegration, forgetIntegration } from './added.ts';
export {
  type Prepared,
  commit,
  prepare,
  recoverInterrupted,
  requestOf,
  setProgram,
} from './change.ts';
export { type Attempted, prepareRemovals } from './everywhere.ts';
export {
  type Examined,
  type Heard,
  examine,
  examineAll,
  examineStore,
  lastHeard,
  toCard,
} from './examine.ts';
export { type ManifestProblem, checkManifest, isIntegrationFolder } from './manifest.ts';
export { profileRequest } from './places.ts';
export type { Request } from './request.ts';
export { type Roster, findIntegration, loadRoster } from './roster.ts';
