/** A picture for a message. It is drawn only when the message is really sent. */
export interface Picture {
  /** Holds no secret and no user's text. */
  fileName: string;
  /** Sums up what the picture shows, in 1024 characters at most. */
  alt: string;
  png(): Promise<Buffer>;
}
