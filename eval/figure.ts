/** One measurement, beside the target that it is held to. */
export interface Figure {
  name: string;
  value: string;
  target: string;
  met: boolean;
  /** The cases that went wrong, for whoever has to find out why. */
  misses?: string[];
}
