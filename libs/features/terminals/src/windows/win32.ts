import { Obstacle } from '../obstacles.ts';
import { powershell, rowsOf } from '../run.ts';
import type { Display, PlacedWindow } from './window-system.ts';

const USER32 = `Add-Type -Namespace OpenPets -Name User32 -MemberDefinition '
[DllImport("user32")] public static extern IntPtr GetTopWindow(IntPtr parent);
[DllImport("user32")] public static extern IntPtr GetWindow(IntPtr window, uint relation);
[DllImport("user32")] public static extern IntPtr GetForegroundWindow();
[DllImport("user32")] public static extern IntPtr SetThreadDpiAwarenessContext(IntPtr context);
[DllImport("user32")] public static extern int GetWindowLong(IntPtr window, int index);
[DllImport("user32")] public static extern uint GetWindowThreadProcessId(IntPtr window, out uint process);
[DllImport("user32")] public static extern bool GetWindowRect(IntPtr window, [Out] int[] edges);
[DllImport("user32")] public static extern bool IsWindowVisible(IntPtr window);
[DllImport("user32")] public static extern bool IsIconic(IntPtr window);
[DllImport("user32")] public static extern void SwitchToThisWindow(IntPtr window, bool restore);'
$user32 = [OpenPets.User32]`;

/** Prints each window's handle, process, whether it is minimised, and its edges in real pixels. */
const LIST_WINDOWS = `${USER32}
$perMonitorDpi = [IntPtr](-4); $next = 2; $extendedStyle = -20; $toolOrUnfocusable = 0x08000080
[void]$user32::SetThreadDpiAwarenessContext($perMonitorDpi)
for ($window = $user32::GetTopWindow([IntPtr]::Zero); $window -ne [IntPtr]::Zero; $window = $user32::GetWindow($window, $next)) {
  if (-not $user32::IsWindowVisible($window)) { continue }
  if ($user32::GetWindowLong($window, $extendedStyle) -band $toolOrUnfocusable) { continue }
  [uint32]$owner = 0; $edges = [int[]]::new(4)
  [void]$user32::GetWindowThreadProcessId($window, [ref]$owner)
  [void]$user32::GetWindowRect($window, $edges)
  "$window $owner $([int]$user32::IsIconic($window)) $edges"
}`;

const RAISE = `param([long]$handle)
${USER32}
$user32::SwitchToThisWindow([IntPtr]$handle, $true)
Start-Sleep -Milliseconds 100
$user32::GetForegroundWindow().ToInt64()`;

function toWindow(words: string[]): PlacedWindow {
  const [id = 0, pid, minimised, x = 0, y = 0, right = 0, bottom = 0] = words.map(Number);
  return { id, pid, bounds: { x, y, width: right - x, height: bottom - y }, visible: !minimised };
}

export const win32Windows: Display = {
  pollMs: 3_000,
  windows: async () => rowsOf(await powershell(LIST_WINDOWS)).map(toWindow),
  async raise({ id }) {
    if (Number(await powershell(RAISE, Number(id))) === id) return;
    throw new Obstacle('notRaised');
  },
};
