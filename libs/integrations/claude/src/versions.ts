/**
 * The first version that knows each event, where that is not the first with hooks. An unknown name makes old
 * versions ignore the whole settings file, and new ones open a dialog at every start.
 */
export const EVENTS_SINCE: Record<string, string> = {
  SessionStart: '1.0.62',
  SessionEnd: '1.0.85',
  UserPromptSubmit: '1.0.54',
  PermissionRequest: '2.0.45',
  PostToolUseFailure: '2.1.0',
  PostToolBatch: '2.1.119',
  StopFailure: '2.1.78',
  SubagentStart: '2.0.43',
  SubagentStop: '1.0.41',
  Interrupt: '2.1.335',
  Elicitation: '2.1.76',
  ElicitationResult: '2.1.76',
};

/**
 * Assumed when the version is unknown. It is the last version that ignores the whole settings file if
 * that names an event which it does not know.
 */
export const CAUTIOUS_VERSION = '2.1.100';
