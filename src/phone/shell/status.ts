import { fail, type Command } from './shell.js';

export const PROPERTIES: ReadonlyMap<string, string> = new Map([
  ['ro.product.name', 'ishift_virtual'],
  ['ro.product.model', 'Virtual_phone'],
  ['ro.product.device', 'virtual'],
  ['ro.product.manufacturer', 'ishift'],
  ['ro.build.version.release', '14'],
  ['ro.build.version.sdk', '34'],
  ['sys.boot_completed', '1'],
]);

export const setprop: Command = ([name, value = ''], { android }) =>
  void android.storage.settings.set(`property/${name}`, value);

export const getprop: Command = ([name], { android, out }) =>
  out(
    name
      ? `${PROPERTIES.get(name) ?? android.storage.settings.get(`property/${name}`) ?? ''}\n`
      : [...PROPERTIES].map(([key, value]) => `[${key}]: [${value}]\n`).join(''),
  );

export const service: Command = ([verb, name], process) =>
  verb === 'check'
    ? process.out(`Service ${name}: found\n`)
    : fail(process, `service: Unknown command ${verb}`, 10);

export const settings: Command = ([verb, namespace, name, value = ''], process) => {
  const values = process.android.storage.settings;
  const key = `${namespace}/${name}`;
  if (verb === 'get') process.out(`${values.get(key) ?? 'null'}\n`);
  else if (verb === 'put') values.set(key, value);
  else if (verb === 'delete') process.out(`Deleted ${Number(values.delete(key))} rows\n`);
  else return fail(process, `Invalid command: ${verb}`, 255);
  if (verb !== 'get' && key === 'system/user_rotation') process.android.rotate(Number(value));
};
