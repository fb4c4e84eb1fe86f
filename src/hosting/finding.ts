/** What one of the doctor's checks found. A warning is for something that the bot can run without. */
export interface Finding {
  check: string;
  status: 'ok' | 'warning' | 'failed';
  message: string;
}
