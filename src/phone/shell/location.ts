import { fail, type Command } from './shell.js';

const MAY_MOCK = 'appops/mock_location';

/** Only the shell's leave to mock a location. */
export const appops: Command = ([verb, , , mode = 'default'], { android: { storage }, out }) => {
  if (verb === 'get')
    return out(storage.settings.has(MAY_MOCK) ? 'MOCK_LOCATION: allow\n' : 'No operations.\n');
  if (mode === 'allow') storage.settings.set(MAY_MOCK, mode);
  else storage.settings.delete(MAY_MOCK);
};

/** `cmd location providers`. */
export const location: Command = ([, verb, provider, , place = ''], process) => {
  const { settings } = process.android.storage;
  if (!settings.has(MAY_MOCK))
    return fail(
      process,
      'java.lang.SecurityException: android from uid 2000 not allowed to perform MOCK_LOCATION',
      255,
    );
  if (verb === 'set-test-provider-location') settings.set(`location/${provider}`, place);
  if (verb === 'remove-test-provider') settings.delete(`location/${provider}`);
};
