import { serveFunctions } from '@raadgever/engine/worker';
import { tasks } from './tasks';

serveFunctions(self, tasks);
