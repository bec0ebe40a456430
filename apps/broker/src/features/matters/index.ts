export { listMatters, readMatter } from './matters.repository.js';
