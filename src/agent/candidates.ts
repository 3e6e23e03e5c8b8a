import type { Candidate } from '../model/model.js';

/** A sentence, after a space, that names what an unsure model came nearest to touching. Empty if there was nothing. */
export function describeCandidates(candidates: readonly Candidate[] = []): string {
  const named = candidates.map(
    ({ text, x, y, confidence }) =>
      `${text ? `"${text}"` : 'something'} at ${x.toFixed(2)},${y.toFixed(2)} (confidence ${confidence.toFixed(3)})`,
  );
  return named.length > 0 ? ` The nearest it saw: ${named.join('; ')}.` : '';
}
