export default {
  title: 'Puzzelwoord',
  length: 'Aantal letters',
  loose: 'Losse letters',
  placed: 'Al op hun plek',
  placedText: '(tik op een plek en typ)',
  clear: 'Wis alle letters',
  cleared: 'De letters zijn gewist.',
  outOfSight:
    '1 letter past niet. Die komt terug als je meer letters kiest. | {n} letters passen niet. Die komen terug als je meer letters kiest.',
  missing: 'Typ nog 1 letter. | Typ nog {n} letters, in welke volgorde je wilt.',
  none: 'Met deze letters kennen we geen woord. Kijk de letters en hun plekken nog eens na.',
  found: 'Het puzzelwoord is | {n} woorden passen',
};
