export interface SystemInfo {
  platform: 'mac' | 'win' | 'linux';
  locale: string;
  timezone: string;
  theme: 'light' | 'dark';
  appVersion: string;
  /** The computer has a network address. The internet may still be out of reach. */
  online: boolean;
}

/** Each from 0 to 100. */
export interface SystemMetrics {
  /** Since the last sample. */
  cpuPercent: number;
  memUsedPercent: number;
}

export interface SystemApi {
  info(): Promise<SystemInfo>;
  /** Needs `system:metrics`. */
  metrics(): Promise<SystemMetrics>;
}
