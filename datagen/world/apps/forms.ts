import type { Field } from '../knowledge.js';
import type { Block, Page, Widget } from '../widgets.js';
import type { Builder } from './builder.js';
import { dateField, select } from './choices.js';

export interface Form extends Page {
  readonly fields: Widget[];
  readonly submit: Widget;
  /** Where it leads once it is sent. Without it, back. */
  then?: () => Page;
  /** Shows the rest of the app what was sent. */
  onSent?: () => void;
  /** It shows an error in place of accepting. */
  refuses?: boolean;
  sent?: boolean;
}

const field = (holds: string, labels: string, called: string): Field => ({
  holds,
  labels: labels.split('|'),
  called: called.split('|'),
});

export const FIRST_NAME = field('first-name', 'First name|Given name|First Name', 'first name');
export const LAST_NAME = field('last-name', 'Last name|Surname|Family name', 'last name|surname');
export const USER = field(
  'email',
  'Email|Email address|Username|Email or phone|Username or email|E-mail',
  'email|username|user|login',
);
export const PASSWORD = field('password', 'Password|Password|Your password|Enter password', 'password');

export const ORDINARY_FIELDS = [
  field('person', 'Name|Full name|Your name', 'name'),
  field('email', 'Email|Email address|E-mail', 'email|email address'),
  field('phone', 'Phone|Phone number|Mobile|Telephone', 'phone|number|phone number|mobile number'),
  field('address', 'Address|Street|Street address', 'address|street'),
  field('city', 'City|Town|Town or city', 'city|town'),
  field('number', 'Postcode|ZIP code|Postal code', 'zip|postcode|zip code'),
  field('last-name', 'Company|Organization', 'company|employer'),
  field('sentence', 'Notes|Message|Comment|Description', 'note|message|comment|description'),
  field('number', 'Quantity|Age|Guests|Number of people', 'quantity|age|number'),
  field('date', 'Date|Due date|Birthday|Start date|Delivery date', 'date|day'),
  {
    labels: ['Country', 'Region'],
    options: 'Canada|France|Germany|India|Japan|Kenya|Mexico|Norway|Spain|United Kingdom'.split('|'),
  },
];

function inputFor(builder: Builder, field: Field, isFilled: boolean): Widget {
  const { random, texts } = builder;
  const label =
    random.pick(field.labels) +
    random.weighted([
      [20, ''],
      [1, ' *'],
      [1, ':'],
    ]);
  if (field.options)
    return Object.assign(
      select(builder, label, field.options, isFilled || random.chance(0.5) ? undefined : ''),
      { field },
    );
  if (field.holds === 'date' && random.chance(0.6))
    return Object.assign(dateField(builder, label), { field });
  const password = field.holds === 'password';
  const trail =
    password && random.chance(0.5)
      ? [builder.known('Show password', 'icon', { builds: undefined })]
      : undefined;
  return { look: 'field', label, field, password, trail, value: isFilled ? texts.value(field.holds) : '' };
}

export function formPage(
  builder: Builder,
  title: string,
  wanted: readonly Field[],
  options: { isFilled?: boolean; submit?: string; extras?: Block[] } = {},
): Form {
  const { random, texts } = builder;
  const fields = wanted.map((each) => inputFor(builder, each, options.isFilled ?? false));
  const place = random.pick(
    options.submit
      ? ['body']
      : fields.length < 3
        ? ['bar', 'body', 'dialog']
        : ['bar', 'body', 'body', 'foot'],
  );
  const submit = builder.known(
    random.pick(['Save', 'Save', 'Done']),
    place === 'bar' ? random.pick(['icon', 'link', 'button']) : place === 'dialog' ? 'link' : 'button',
    {
      builds: undefined,
      press(phone) {
        if (form.refuses && form.luck < 0.4) return phone.open(builder.dialog(texts.of('errors'), []));
        if (form.refuses) return void form.body.unshift({ look: 'text', label: texts.of('errors') });
        form.sent = true;
        form.onSent?.();
        // Some forms stay, and say that it worked.
        if (form.luck > 0.9 && form.frame === 'page') {
          phone.focus = undefined;
          return void form.body.push({ look: 'text', label: texts.of('receipts') });
        }
        phone.back();
        if (form.then) phone.open(form.then());
      },
    },
  );
  if (options.submit || random.chance(0.4)) submit.label = options.submit ?? texts.of('save');
  const others = builder.times(0, 1, () =>
    random.chance(0.6)
      ? builder.closer('Cancel', 'button')
      : builder.known(random.pick(['Delete', 'Discard', 'Reset', 'Buy now']), 'button'),
  );
  const boxes = builder.times(0, random.pick([0, 1]), (): Widget => ({
    look: random.pick(['check', 'switch']),
    label: texts.of('checkboxes'),
    on: random.chance(0.3),
  }));
  const buttons = random.chance(0.5) ? [[...others, submit]] : [submit, ...others];
  const body = [
    ...builder.filler(0, random.pick([0, 0, 1])),
    ...fields,
    ...boxes,
    ...(place === 'body' ? buttons : []),
    ...(options.extras ?? []),
  ];
  const page =
    place === 'dialog'
      ? builder.dialog(title, [submit], fields)
      : builder.page(title, body, {
          actions: place === 'bar' ? [submit] : [],
          foot: place === 'foot' ? [...others, submit] : [],
        });
  const form: Form = {
    ...page,
    fields,
    submit,
    autofocus: fields[0]?.look === 'field' && random.chance(0.25) ? fields[0] : undefined,
  };
  return form;
}

export function signInPage(builder: Builder): Form {
  const { random } = builder;
  const name = random.pick(['Sign in', 'Log in', 'Login']);
  const others = builder.some(
    [
      'Forgot password?',
      'Sign up',
      'Continue with Google',
      'Continue with Facebook',
      'Continue as guest',
      'Privacy Policy',
    ],
    0,
    4,
  );
  const form = formPage(builder, random.pick([name, name, 'Welcome back', 'Welcome']), [USER, PASSWORD], {
    submit: random.pick([name, name, name, 'Next', 'Continue', 'Submit']),
    extras: others.map((label) => builder.known(label, random.pick(['link', 'button']))),
  });
  form.then = () =>
    builder.page(
      random.pick(['Welcome', 'Home', 'Account', builder.texts.of('headings')]),
      builder.filler(1, 6),
    );
  return form;
}
