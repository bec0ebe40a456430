import type { Presenters } from './presenter.js';

export const docketPresenters = {} satisfies Presenters;
