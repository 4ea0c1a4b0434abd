// A small script of its own: the databases and the worker start while the page loads that of the first screen.
import { startThreadAhead } from '@/services/solver/thread';
import { openDatabasesAhead } from '@/services/storage/database';

openDatabasesAhead();
startThreadAhead();
