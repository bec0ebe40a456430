import type { Presenters } from './presenter.js';

export const caseLawPresenters = {} satisfies Presenters;
