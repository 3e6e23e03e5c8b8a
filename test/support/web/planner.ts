import type { WebPhone } from './phone.js';
import type { Item, Row, View } from './view.js';

/** Each spoils one thing on the page that follows Save. */
export type Fault =
  | 'leaves the app'
  | 'miscounts'
  | 'shows an error'
  | 'adds a word'
  | 'drops a digit'
  | 'forgets a switch'
  | 'sets a switch'
  | 'disables a button'
  | 'enables a button'
  | 'cuts a value';

const text = (words: string, style?: string): Item => ({ kind: 'text', text: words, style });
const across = (...items: Item[]): Item => ({ kind: 'across', items });

/** An app with something for each kind of step to do. */
export class Planner {
  readonly state = {
    page: 'Planner',
    tasks: ['Milk', 'Pencil'],
    archived: [] as string[],
    marks: {} as Record<string, string>,
    draft: '',
    owner: 'Amelia',
    effort: 0.3,
    reminds: false,
    showsTip: false,
    declined: 0,
  };

  constructor(
    private readonly phone: WebPhone,
    private readonly fault?: Fault,
  ) {}

  readonly view = (): View => {
    const { state } = this;
    if (state.page === 'Summary') return this.summary();
    if (state.page === 'About') return { title: 'About', items: [text('Version 3')] };
    const add = () => Object.assign(state, { tasks: [...state.tasks, state.draft], draft: '' });
    const decline = () => Object.assign(state, { showsTip: false, declined: state.declined + 1 });
    const save = () => {
      state.page = 'Summary';
      if (this.fault === 'leaves the app') this.phone.front = 'com.android.chrome';
    };
    return {
      title: 'Planner',
      items: [
        { kind: 'field', text: 'New task', value: state.draft, onInput: (value) => (state.draft = value) },
        across({ kind: 'button', text: 'Add', onTap: add }, { kind: 'button', text: 'Save', onTap: save }),
        { kind: 'list', rows: state.tasks.map((task) => this.rowOf(task)) },
        text('Archive', 'padding:12px;text-align:center;border:1px dashed'),
        { kind: 'field', text: 'Owner', value: state.owner, onInput: (value) => (state.owner = value) },
        across(text('Code'), text('4137')),
        text('Effort'),
        { kind: 'slider', id: 'slider', value: state.effort, onSlide: (value) => (state.effort = value) },
        {
          kind: 'switch',
          text: 'Reminders',
          checked: state.reminds,
          onTap: () => (state.reminds = !state.reminds),
        },
        { kind: 'button', text: 'About', style: 'margin-top:220px', onTap: () => (state.page = 'About') },
      ],
      dialog: state.showsTip
        ? { title: 'Try our widget', actions: [{ text: 'Not now', onTap: decline }] }
        : undefined,
      onEnter: add,
      onLink: (link) => (state.showsTip = link === 'planner://tip'),
    };
  };

  private rowOf(task: string): Row {
    const { state } = this;
    const remove = () => (state.tasks = state.tasks.filter((each) => each !== task));
    return {
      text: task,
      summary: state.marks[task],
      onLongPress: () => (state.marks[task] = 'Selected'),
      onDoubleTap: () => (state.marks[task] = 'Starred'),
      onSwipe: (direction) => (direction === 'left' ? remove() : (state.marks[task] = 'Pinned')),
      onDrag: (onto) => onto === 'Archive' && remove() && state.archived.push(task),
    };
  }

  private summary(): View {
    const has = (fault: Fault) => fault === this.fault;
    return {
      title: 'Summary',
      items: [
        text(has('adds a word') ? 'Not Saved' : 'Saved'),
        text(`${has('miscounts') ? 12 : this.state.tasks.length} tasks`),
        text(has('drops a digit') ? 'Receipt 582' : 'Receipt 5829'),
        {
          kind: 'field',
          text: 'Owner',
          value: this.state.owner.slice(0, has('cuts a value') ? -1 : undefined),
        },
        { kind: 'switch', text: 'Backup', checked: !has('forgets a switch') },
        { kind: 'switch', text: 'Adverts', checked: has('sets a switch') },
        across(
          { kind: 'button', text: 'Share', disabled: has('disables a button') },
          { kind: 'button', text: 'Undo', disabled: !has('enables a button') },
        ),
        ...(has('shows an error') ? [text('Upload failed')] : []),
      ],
    };
  }
}
