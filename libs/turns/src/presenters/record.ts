import type { Presenters } from './presenter.js';

export const recordPresenters = {} satisfies Presenters;
