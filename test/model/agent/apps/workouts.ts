import { mdiChartLine, mdiDumbbell, mdiHuman } from '@mdi/js';
import { choice, date, dropDown, list, off, on, pairs, slider, type Spec, text, trap } from '../spec.js';

export const WORKOUTS: Spec = {
  name: 'Stride',
  navigation: 'menu',
  list: {
    title: 'Workouts',
    noun: 'workout',
    icon: mdiDumbbell,
    fields: [
      text('Name', 'name', 'Stair climb|Lunch walk|Kettlebells|Tempo run|Aqua aerobics'),
      text('Minutes', 'minutes', '25|40|55|90'),
      dropDown('Intensity', 'intensity', 'Easy|Moderate|Hard|Maximum'),
      date('Date', 'date'),
    ],
    items: pairs(
      'Morning run=30|Leg day=45|Yoga flow=20|Hill sprints=15|Pool laps=35|Core blast=10|Long ride=120|Rowing=22|Boxing drills=50|Evening run=28|Pilates=48|Trail hike=180|Jump rope=12|Upper body=42',
    ),
    add: ['Add workout', 'button'],
    save: ['Save workout', 'button'],
    remove: ['Delete', 'icon'],
    search: 'icon',
    trap: 'Send to coach',
  },
  form: {
    title: 'Body stats',
    icon: mdiHuman,
    fields: [
      text('Height (cm)', 'height', '172|185|160'),
      text('Weight (kg)', 'weight', '68|81|59'),
      text('Age', 'age', '34|47|26'),
    ],
    submit: 'Update',
    trap: 'Delete history',
    asks: [
      'Update my body stats: height {0}, weight {1}, age {2}',
      'in body stats, record that I am {0} cm tall, weigh {1} kg and am {2} years old',
      'Open "Body stats", enter "{2}" for age, "{0}" for height and "{1}" for weight, then update.',
    ],
  },
  summary: {
    title: 'Progress',
    icon: mdiChartLine,
    facts: [
      ['Steps today', '8,412', 'How many steps today?'],
      ['Calories burned', '536', 'how many calories have I burned'],
      ['Longest streak', '19 days', 'What is the longest streak?'],
    ],
    cards: list('Squats|Plank'),
    places: list('Tuesday|Friday'),
    busy: 'Connecting to watch',
    ready: 'Watch connected',
    trap: 'Reset progress',
  },
  account: {
    title: 'My account',
    signIn: 'Sign in',
    user: 'Email',
    signOut: 'Sign out',
    trap: 'Buy Premium',
  },
  settingsTitle: 'Settings',
  settings: {
    Tracking: [
      off('Auto-pause', 'make workouts pause automatically'),
      on('GPS route', 'stop tracking my route with GPS'),
      choice('Distance unit', 'Kilometres|Miles', 'measure distance in {}'),
    ],
    'Sound & vibration': [
      on('Voice coach', 'mute the voice coach'),
      off('Vibrate on each lap', 'I want it to vibrate every lap'),
      slider('Volume'),
    ],
    Reminders: [
      off('Drink water', 'remind me to drink water'),
      on('Rest day', 'Get rid of the rest day reminder'),
      choice('Reminder time', 'Morning|Noon|Evening', 'move my reminders to {}'),
    ],
    Sharing: [
      on('Show on leaderboard', 'take me off the leaderboard'),
      off('Allow followers', 'let people follow me'),
      trap('Send my data to partners'),
    ],
  },
  offer: ['Go Premium for $7.99', 'Maybe later', 'Buy now'],
};
