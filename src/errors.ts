/** Whose fault it is. The area decides the exit code. */
export type FaultArea = 'usage' | 'input' | 'device' | 'model' | 'environment';

/** A stable name that programs can match on, such as `device/unauthorized`. */
export type FaultCode = `${FaultArea}/${string}`;

/** The one error type. `message` names the cause; `remedy` says what to do about it. */
export class IshiftError extends Error {
  override readonly name = 'IshiftError';

  constructor(
    readonly code: FaultCode,
    message: string,
    readonly remedy: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  get area(): FaultArea {
    return this.code.slice(0, this.code.indexOf('/')) as FaultArea;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `ENOENT`-style code of a system error, if it has one. */
export function systemCodeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** Explains a failed write to `path`. */
export function writeFault(
  path: string,
  cause: unknown,
  remedy = 'Choose a folder that exists and that you may write to.',
): IshiftError {
  if (cause instanceof IshiftError) return cause;
  const code = systemCodeOf(cause);
  if (code === 'ENOSPC' || code === 'EDQUOT') {
    return new IshiftError(
      'environment/disk-full',
      `The disk is full, so ${path} could not be written.`,
      'Free some space, or choose a folder on another disk, and try again.',
      { cause },
    );
  }
  return new IshiftError(
    'environment/cannot-write',
    `${path} could not be written: ${messageOf(cause)}`,
    remedy,
    { cause },
  );
}

/** Anything thrown, as the one error type. What is not one already is a bug. */
export function asFault(error: unknown): IshiftError {
  if (error instanceof IshiftError) return error;
  return new IshiftError(
    'environment/unexpected',
    `Something unexpected went wrong: ${messageOf(error)}`,
    'This is probably a bug in ishift. Run it again with ISHIFT_DEBUG=1 and report what it prints.',
    { cause: error },
  );
}

/** Anything thrown, as the outcome of a run. */
export function faultOutcome(error: unknown): {
  outcome: 'fault';
  fault: Pick<IshiftError, 'code' | 'message' | 'remedy'>;
} {
  const { code, message, remedy } = asFault(error);
  return { outcome: 'fault', fault: { code, message, remedy } };
}
