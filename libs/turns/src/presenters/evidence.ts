import type { Presenters } from './presenter.js';

export const evidencePresenters = {} satisfies Presenters;
